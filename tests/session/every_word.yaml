# Words that cannot be honoured are named, and nothing is done until the table says so.
- table: society
  lines:
    - {say: "GM: Narrator, end the game in ten minutes", same: true, outcome: asked, said: [in ten minutes]}
    - {say: "GM: No.", same: true}
    - {say: "GM: Narrator, end the game when the pizza comes", same: true, said: [when the pizza comes]}
    - {say: "GM: Yes.", outcome: applied, state: {phase: over}}
- {table: society, lines: [{say: "GM: Narrator, Miss Thornton is leaving at ten", same: true, said: [at ten]}]}
- {table: society, lines: [{say: "GM: Narrator, pause in five minutes", outcome: asked, said: [in five minutes]}]}
- {table: society, lines: [{say: "GM: Narrator, toss a coin three times", same: true, said: [three times]}]}
- {table: society, lines: [{say: "GM: Narrator, roll a d20 unless she runs", same: true, said: [unless she runs]}]}
- {table: society, lines: [{say: "GM: Narrator, roll 4d6 and reroll ones", same: true, said: [reroll ones]}]}
- {table: society, lines: [{say: "GM: Narrator, roll 2d6 times 10", same: true, said: [times 10]}]}
- {table: society, lines: [{say: "GM: Narrator, set a timer for ten to fifteen minutes", outcome: asked, said: [ten to]}]}
- {table: society, lines: [{say: "Clara: I display my Virtue twice.", same: true, said: [twice]}]}
- table: society
  lines:
    - "Clara: I display my Virtue."
    - {say: "GM: Narrator, undo the move before last", same: true, said: [before last]}
- {table: conscience, lines: [{say: "GM: Narrator, give Felix a white token if he wins", same: true, said: [if he wins]}]}
- {table: society, lines: [{say: "GM: Narrator, roll a d20 and 2d6 unless she runs", same: true, never: [runs.*runs]}]}
- table: society
  lines:
    - "GM: Narrator, set a timer for ten minutes"
    - {say: "GM: Narrator, cancel the timer when the pizza comes", outcome: asked, said: [when the pizza]}

# Narration, free text, reasons and politeness change nothing.
- {table: society, lines: [{say: "Clara: I pay him ten pounds and give in to my Fault, Miss Thornton made me.", outcome: applied}]}
- {table: master, lines: [{say: "Bruno: I stab him three times and commit violence.", outcome: applied}]}
- {table: society, lines: [{say: "GM: Narrator, note that the coach leaves at ten unless it rains", outcome: applied}]}
- {table: society, lines: [{say: "GM: Narrator, pause, we're back in ten minutes", outcome: answered, command: pause}]}
- {table: society, lines: [{say: "GM: Narrator, roll a d20 to see if she notices", outcome: applied}]}
- {table: society, lines: [{say: "GM: Narrator, toss a coin, if you would", outcome: applied}]}
- {table: conscience, lines: [{say: "Felix: Everyone stares at me, and I draw from the bag.", slots: {who: Felix, each: null}}]}

# Everyone.
- table: conscience
  lines:
    - say: "GM: Add a white token for everyone except Hester and Felix."
      state: {bags: {Doctor Marlowe: {white: 7}, Sergeant Booth: {white: 7}, Hester: {white: 6}, Felix: {white: 6}}}
    - {say: "GM: Narrator, undo", state: {bags: {Doctor Marlowe: {white: 6}, Sergeant Booth: {white: 6}}}}
    - {say: "Felix: Everyone but me gets a black token.", state: {bags: {Hester: {black: 7}, Felix: {black: 6}}}}
    - {say: "GM: Everyone gets a black token but Hester.", state: {bags: {Hester: {black: 7}, Felix: {black: 7}}}}
- table: conscience
  lines:
    - {say: "GM: Add a token for everyone except Felix.", outcome: asked}
    - {say: "GM: White.", state: {bags: {Hester: {white: 7}, Sergeant Booth: {white: 7}, Felix: {white: 6}}}}
- table: conscience
  lines:
    - "Felix: I draw from the bag."
    - {say: "GM: Everyone except Hester witnesses an atrocity.", outcome: applied, said: [Marlowe, Booth, Felix], never: [Hester]}
- table: conscience
  lines:
    - {say: "Everyone but me gets a black token.", same: true, outcome: asked}
    - {say: "Felix here.", state: {bags: {Hester: {black: 7}, Felix: {black: 6}}}}
- {table: conscience, lines: [{say: "GM: Add a white token for everyone except Bob.", same: true, said: [except Bob]}]}
- {table: conscience, lines: [{say: "GM: Add a white token for everyone who helped.", same: true, said: [who helped]}]}
- {table: conscience, lines: [{say: "GM: Add a white token for everyone except the wounded.", same: true, said: [except the wounded]}]}
- {table: conscience, lines: [{say: "GM: Add a white token for everyone but the Sergeant.", slots: {absent: [Sergeant Booth]}}]}
- {table: master, lines: [{say: "GM: Everyone commits violence.", same: true}]}
- {table: master, lines: [{say: "GM: Narrator, everyone's Weariness goes up by one", state: {minions: {Bruno: {weariness: 3}, Casper: {weariness: 1}}}}]}

# Multipliers, ordinals and dice.
- table: master
  lines:
    - {say: "GM: Narrator, triple Ottilie's Weariness", state: {minions: {Ottilie: {weariness: 3}}}}
    - {say: "GM: Narrator, halve Ottilie's Weariness", state: {minions: {Ottilie: {weariness: 1}}}}
    - {say: "GM: Narrator, double Bruno's Weariness", state: {minions: {Bruno: {weariness: 4}}}}
- table: society
  lines:
    - {say: "GM: Miss Thornton has reached her last plot point.", same: true, outcome: refused}
    - {say: "GM: Miss Thornton has reached her plot point at last.", outcome: applied}
    - "GM: Miss Thornton has reached her second plot point."
    - {say: "GM: Miss Thornton has reached her final plot point.", state: {plot_points: {Judith Thornton: 3}}}
- {table: society, lines: [{say: "GM: Narrator, roll 3d6 six times", outcome: applied, said: ['^(\D+\d+){6}\.$']}]}
- {table: society, lines: [{say: "GM: Narrator, roll 5d10 and count eights or more as successes", outcome: applied, said: [success]}]}
- {table: society, lines: [{say: "GM: Narrator, roll 30d6 exploding", outcome: applied, said: [30 dice, extra]}]}

# The part is not said back while it may be a secret.
- table: society
  secret: zebra
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me."
    - "Judith: I take a respite."
    - "Clara: I confide a rumour to her."
    - {say: "Clara: Narrator, end the game unless he keeps a zebra", same: true}

- table: society
  lines:
    - {say: "GM: Narrator, roll again", outcome: refused}
    - "GM: Narrator, roll 3d6+1"
    - {say: "GM: Narrator, roll again", outcome: applied, said: [plus 1]}
    - {say: "GM: Narrator, roll a d20 for each of us", same: true, said: [for each of us]}
    - "GM: Narrator, set a pizza timer for twenty minutes"
    - {say: "GM: Narrator, add five minutes to the pizza timer", never: [5 minutes for]}
- {table: master, lines: [{say: "GM: Narrator, Casper gains a point of weariness", outcome: applied, slots: {value: 1}}]}
- table: master
  lines:
    - "Ottilie: I make an overture to Jakob"
    - {say: "GM: Take the Sincerity die. Roll.", state: {conflict: null}}
