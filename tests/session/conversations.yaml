# Model-written exchanges at the example tables. tests/support/conversations.py explains the keys.

# A question, a wish, a denial or a withdrawn request changes nothing.
- {table: society, lines: [{say: "GM: Narrator, what would happen if I ended the game?", same: true}]}
- {table: society, lines: [{say: "GM: Narrator, is it possible to remove Miss Thornton?", same: true}]}
- {table: society, lines: [{say: "GM: Narrator, please don't end the game", same: true}]}
- {table: society, lines: [{say: "Clara: Narrator, I wish I could undo my whole childhood", same: true}]}
- {table: society, lines: [{say: "Lydia: Narrator, I must leave by ten next week", same: true}]}
- {table: society, lines: [{say: "GM: Narrator, add milk to the grocery order", same: true}]}
- {table: society, lines: [{say: "GM: Narrator, remove Lydia. Actually no, leave it.", same: true}]}
- {table: society, lines: [{say: "Judith: Narrator, what was my Fault again? It slipped my mind.", same: true, said: [pride]}]}
- {table: master, lines: [{say: "GM: Narrator, should I set Fear to six?", same: true}]}
- {table: master, lines: [{say: "Bruno: If I did violence to the baker, what would I roll?", same: true}]}
- {table: conscience, lines: [{say: "Felix: I'm not going to draw from my bag for this", same: true}]}
- {table: conscience, lines: [{say: "Felix: Last week I drew from the bag and got three black", same: true}]}

# What cannot be undone is confirmed when it is freely worded.
- table: society
  lines:
    - {say: "GM: Narrator, wipe everything you know about how we sound", outcome: asked}
    - {say: "GM: oh, no", never: [deleted]}
- table: society
  lines:
    - {say: "Narrator, forget my voice", outcome: asked, never: [every]}

# Nothing is dropped in silence.
- {table: society, lines: [{say: "GM: Narrator, throw 3d8 minus two", slots: {count: 3, sides: 8, modifier: -2}}]}
- {table: society, lines: [{say: "GM: Narrator, roll 4d6 and drop the lowest", slots: {count: 4, sides: 6, keep: highest}}]}
- {table: society, lines: [{say: "GM: Narrator, d20 at disadvantage please", slots: {count: 2, keep: lowest}}]}
- {table: society, lines: [{say: "GM: Narrator, roll four fudge dice", command: roll, slots: {count: 4, fudge: true}}]}
- {table: society, lines: [{say: "GM: Narrator, quieter and a bit faster", said: [soft, fast]}]}
- {table: society, lines: [{say: "GM: Narrator, put your volume at seven", said: ["7"]}]}
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - "Lydia: I give in to my Fault, Miss Kingsley made me"
    - {say: "GM: Narrator, take back the last two", state: {custody: {}}}
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "GM: Narrator, undo that and order us a pizza", state: {custody: {}}, said: [pizza]}
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "GM: Narrator, undo that and tell me whose turn it is", state: {custody: {}}, command: whose_turn}
- table: conscience
  lines:
    - {say: "GM: A black token each for Felix and Hester", state: {bags: {Felix: {black: 7}, Hester: {black: 7}}}}
- table: master
  lines:
    - {say: "GM: Narrator, Bruno's Weariness drops by one", state: {minions: {Bruno: {weariness: 1}}}}
    - {say: "GM: Narrator, make Ottilie's Weariness zero", state: {minions: {Ottilie: {weariness: 0}}}}
    - {say: "GM: Narrator, set Reason to 2.5", same: true, outcome: refused}
    - {say: "GM: Narrator, set Reason to minus two", same: true, outcome: refused}

# Conversation.
- table: society
  lines:
    - {say: "Clara: Narrator?", same: true}
    - {say: "Clara: who has whose phone", command: ask_custody}
    - {say: "Clara: Cheers, Narrator", command: thanks}
- table: master
  lines:
    - "GM: The Master commands Bruno to rob the church"
    - {say: "Bruno: Never! I won't do it.", state: {conflict: resist}}
- table: master
  lines:
    - "GM: The Master commands Bruno to rob the church"
    - "Bruno: I commit villainy"
    - "Bruno: Roll"
    - {say: "Bruno: No. I refuse.", same: true}
- table: conscience
  lines:
    - "Hester: I draw from my bag"
    - {say: "Hester: Fine, I'll do as it says", command: follow}
- table: society
  lines:
    - "Clara: I give in to my Fault"
    - {say: "Clara: well, that would have to be Judith, obviously", state: {custody: {Judith Thornton: Clara Ashworth}}}
    - {say: "Clara: I hand her the phone back, since a lady never runs", slots: {owner: Judith Thornton}}
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "Lydia: No, Narrator, it was me who said that", state: {custody: {Judith Thornton: Lydia Merriman}}}

# Set-up.
- game: society
  lines:
    - "Narrator, add Ada Fen"
    - {say: "Narrator, that's spelled F, E, double N", said: [Ada Fenn]}
- game: conscience
  lines:
    - "Narrator, add May"
    - "Narrator, add Dr. Will Grace"
    - "Narrator, let us begin"
    - {say: "GM: May draws from her bag.", outcome: applied, slots: {who: May}}
    - {say: "GM: We may draw from the bag later.", same: true}
- game: master
  lines:
    - "Narrator, add Old Tom"
    - "Narrator, add Tom"
    - "Narrator, let us begin"
    - {say: "GM: Tom commits villainy", outcome: applied, slots: {who: Tom}}

# Secrets.
- table: society
  secret: bankrupt
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - "Judith: I take a respite"
    - {say: "Clara: I'll whisper it just to her: Sir Giles is bankrupt"}
- table: society
  secret: bankrupt
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - "Judith: I take a respite"
    - "Clara: Sir Giles is bankrupt, you know"
- table: society
  lines:
    - {say: "GM: Narrator, note that Miss Merriman gives in to her Fault and blames Miss Ashworth every Sunday", state: {custody: {}}}

# A table's own words.
- table: conscience
  lines:
    - "GM: Narrator, whenever we say heaven help me, that means I draw from my bag"
    - {say: "Felix: Oh, heaven help me.", command: draw, slots: {who: Felix}}
    - {say: "GM: Narrator, which phrases have we taught you?", said: [heaven help me]}
    - "GM: Narrator, forget the phrase heaven help me"
    - {say: "Hester: Heaven help me.", same: true}
- table: society
  lines:
    - "GM: Narrator, from now on we'll call you Hobbs"
    - {say: "GM: Whose turn is it, Hobbs?", command: whose_turn}
    - {say: "GM: Narrator, whose turn is it?", command: whose_turn}

# Words that would do for two commands.
- table: conscience
  lines:
    - "Hester: I challenge Felix to a contest"
    - "Hester: three white"
    - {say: "Felix: I'll put in 2 black", command: stake, never: ["2", two]}
- table: master
  lines:
    - {say: "GM: Narrator, Reason goes up by one and Fear goes down by one", said: ["4", "3"]}
    - {say: "Bruno: How long, Narrator, until one of us can try to kill the Master?", same: true}
- {table: society, lines: [{say: "GM: Narrator, can we end the game?", same: true, outcome: asked}]}
- table: society
  lines:
    - {say: "GM: Narrator, jot down that Miss Merriman takes a respite every Sunday", command: note}
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "Clara: Narrator, scratch that, I was only joking", state: {custody: {}}}
- table: society
  lines:
    - {say: "Clara: Narrator, my Lover is not Mr. Pembury", same: true}
    - {say: "Clara: Narrator, my Lover is not Mr. Pembury but Major Frost", slots: {value: Major Frost}}
    - {say: "Clara: Narrator, my Fault is not listening", slots: {value: not listening}}
    - {say: "GM: Miss Thornton and Miss Merriman both take a respite", said: [Thornton, Merriman]}
- game: society
  lines:
    - "Hello, I'm Ada Vane"
    - {say: "my character's called Bea Holt", command: add_character, slots: {name: Bea Holt}}
    - {say: "that's everyone", command: begin}

# Second thoughts.
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "Clara: no, not her, Miss Merriman", state: {custody: {Lydia Merriman: Clara Ashworth}}}
    - "GM: Narrator, set a timer for ten minutes"
    - {say: "GM: Narrator, cancel that", same: true, said: [timer]}
    - {say: "Clara: Narrator, my Fault is vanity. No wait, envy.", slots: {value: envy}}
- table: master
  lines:
    - "Bruno: I make an overture to Marta"
    - {say: "Bruno: Narrator, I meant Father Emil", slots: {connection: Father Emil}}
- table: conscience
  lines:
    - {say: "GM: Give Felix a white and Hester a black", state: {bags: {Felix: {white: 7}, Hester: {black: 7}}}}
    - {say: "GM: Actually make that white", state: {bags: {Hester: {white: 7, black: 6}}}}

# Names and phrases as a table uses them.
- table: society
  lines:
    - "GM: Narrator, when I say good heavens, I mean I take a respite"
    - {say: "Clara: Good heavens, what a bonnet!", same: true}
    - "GM: Narrator, your name is now Hobbs"
    - {say: "GM: Hobbs, add Elizabeth Grey", outcome: applied}
    - {say: "Clara: I give in to my Fault and blame Lizzy", slots: {blamed: Elizabeth Grey}}
- game: society
  lines:
    - {say: "Narrator, my name's Ngozi Oyelaran and my lover is Captain Blood", said: [Oyelaran]}

# One breath may answer a question and the one that it raises, which is then not put.
- table: conscience
  lines:
    - "Felix: I draw from my bag"
    - {say: "Felix: if I go with it, do I keep the tokens?", same: true}
    - {say: "Felix: I go with it and put the tokens back", command: keep_tokens, outcome: applied, never: ['\?']}
    - "Felix: I draw from my bag"
    - {say: "Felix: no, I fight it, and I'll throw those tokens away", command: discard_tokens, outcome: applied}
    - "Felix: I draw from my bag"
    - {say: "Felix: I defy it but keep the tokens", command: keep_tokens, outcome: applied}
    - "Felix: I draw from my bag"
    - {say: "Felix: I go with it and run for the door", command: follow, said: ['\?']}

# A game's term is corrected across a remark, but not by one that denies it.
- table: master
  lines:
    - "Ottilie: I make an overture to Jakob"
    - {say: "GM: Intimacy, no, that was better than that, Sincerity", slots: {bonus: sincerity}}
    - {say: "GM: Ottilie gets the Intimacy die, no, not Sincerity", slots: {bonus: intimacy}}
    - {say: "GM: Ottilie gets the Intimacy die. No, I think that deserves Desperation.", slots: {bonus: desperation}}
    - {say: "GM: actually no, make that Sincerity", slots: {bonus: sincerity}}
- table: conscience
  lines:
    - {say: "GM: Add a white token to Felix's bag, actually I take my coffee black", slots: {colour: white}}
    - {say: "GM: Add a white token to Felix's bag. Sorry, black coffee for me.", slots: {colour: white}}
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "Clara: actually no, make that Miss Kingsley", slots: {blamed: Rosamund Kingsley}}

# Set-up takes only newcomers for characters, and goes on listening for them.
- game: master
  lines:
    - {say: "Tom: I'm Tom and I'll be running it", same: true}
    - {say: "The Master is Doctor Voss", slots: {field: master.name, value: Doctor Voss}}
    - {say: "Priya: I'm Grub, the gravedigger", state: {characters: [Grub]}}
    - "Priya: he is hunched and smells of earth"
    - {say: "he loves the baker's daughter Elsa", state: {characters: [Grub]}}
    - {say: "she's an old soldier", same: true}
    - {say: "and I'm Nettle", state: {characters: [Grub, Nettle]}}
- game: society
  lines:
    - "is this thing on"
    - "who wants tea"
    - "milk, no sugar"
    - "pass the biscuits"
    - {say: "i am starving", outcome: ignored}
    - {say: "I'm Miss Harriet Vane", never: [.], state: {characters: [Miss Harriet Vane]}}

# With the wake word, the interview's own words mean what they do without it.
- game: society
  lines:
    - "Narrator, add Ada Vane"
    - "Narrator, add Bea Holt"
    - "Narrator, interview us"
    - {say: "Narrator, pass", command: "no", said: [Holt]}
    - {say: "Narrator, enough", command: cancel, said: [.]}
    - {say: "she is too proud, and Mr. Ferris", never: [.]}
    - {say: "Narrator, enough", command: hush}
    - {say: "Narrator, pass", command: "no"}

# Dice are rolled as asked, or asked about.
- table: conscience
  lines:
    - {say: "Narrator, Rowell 3 dies.", outcome: applied, slots: {count: 3}}
    - {say: "Narrator, role for dyes", outcome: applied, slots: {count: 4}}
    - {say: "Narrator, rolled two dye", outcome: applied, slots: {count: 2}}
    - {say: "Narrator, roll two dice for this one", outcome: applied, slots: {count: 2}}
    - {say: "Narrator, roll 3 guys plus 2", outcome: asked}
    - {say: "Felix dies", outcome: ignored}
    - {say: "three d8", outcome: applied, slots: {count: 3, sides: 8}}
    - {say: "Narrator, roll 5", outcome: asked}
    - {say: "five", outcome: applied, slots: {count: 5}}

# "That" is the latest move, and a name may stand inside a move's own words.
- table: master
  lines:
    - {say: "Bruno: Narrator, what does that mean?", command: status}
    - {say: "Bruno: I bring Father Anton soup, as an overture", outcome: applied, slots: {connection: Father Anton}}
    - {say: "Bruno: Narrator, what does that mean for me?", outcome: answered, said: ["overture, Bruno has 2 dice"]}
    - "GM: Roll the conflict"
    - {say: "Bruno: Narrator, explain that", slots: {topic: attributes}}
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "Judith: Narrator, how does that affect me?", said: [Miss Thornton may not narrate]}
    - {say: "Judith: Narrator, what does respite mean?", slots: {topic: respite}}
- table: conscience
  lines:
    - "Felix: I draw from my bag"
    - {say: "Felix: Narrator, what do you mean?", slots: {topic: following}}

# A lone word is no name until it is confirmed, and a player's own name labels her lines.
- game: master
  lines:
    - {say: "Crisps", same: true}
    - {say: "Grub", same: true, said: [Grub]}
    - {say: "yes", state: {characters: [Grub]}}
    - "he digs graves"
    - {say: "Oh, Pizza", same: true}
    - {say: "Priya: I'm Old Nettle", state: {characters: [Grub, Old Nettle]}}
    - "Priya: she is sly"
    - {say: "Tom: I'm the GM", same: true, command: identify}
    - {say: "Narrator, add a character", outcome: asked, same: true}
    - "never mind"
    - "Narrator, Grub's player is Jo Smith"
    - "Narrator, let us begin"
    - {say: "Priya: I commit violence", slots: {who: Old Nettle}}
    - "Narrator, undo"
    - {say: "jo: I commit villainy", slots: {who: Grub}}
