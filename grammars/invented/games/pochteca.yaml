title: Pochteca
about: "Merchants of Tenochtitlan carry goods to unconquered cities and bring back what the army needs to know."
tracks:
  cacao: {start: 4, min: 0, max: 9}
  secrets: {start: 0, min: 0, max: 6}
moves:
  haggle:
    about: "A character bargains in a market."
    examples:
      - "I haggle."
      - "That's robbery, I'm going to haggle."
      - "Let me haggle, I could use the cacao."
      - "Twenty cloaks for those quetzal feathers? Twelve, and half of them are moulting."
      - "I put the amber down, sigh, and start walking until she calls me back."
      - "He adds obsidian blades to the pile one at a time, watching the seller's eyes."
      - "I find a flaw in the jade and knock a third off the price."
      - "Throw in the jaguar skin, uncle, and the copper bells are yours."
    do:
      - {add: 2, track: cacao, of: who}
    say: "{who} gets her price."
  blend_in:
    about: "A character passes for a local."
    examples:
      - "I blend in."
      - "They hate Mexica here, so I'd better blend in."
      - "I pay a cacao for clothes and try blending in."
      - "I cut my hair the Tzotzil way and rub my skin with ochre."
      - "Me, sir? Just a salt carrier from the next valley, born and raised."
      - "She takes out her lip plug and copies the drawl of the coast women."
      - "I shoulder some firewood and shuffle through the gate among the farmers."
      - "He joins their procession and mouths the hymn as if he'd always known it."
    do:
      - {add: -1, track: cacao, of: who}
    say: "Nobody looks twice at {who}."
  count_spears:
    about: "A character studies a city's defences."
    examples:
      - "I count spears."
      - "While they unpack, I'll wander off and count spears."
      - "We need another secret, so I'm counting spears at the fort."
      - "I drop a bean in my pouch for every warrior who crosses the plaza."
      - "She paces out the wall while pretending to chase a runaway turkey."
      - "From the temple steps I memorise the gates, the wells and the armoury."
      - "That night I paint the causeway and its guard posts on a scrap of deerskin."
      - "So many mouths to feed, captain! How big is your garrison, exactly?"
    do:
      - {add: 1, track: secrets, of: who}
    say: "{who} takes the city's measure."
  vouch:
    about: "A character stakes her name on {other}."
    examples:
      - "I vouch for {other}."
      - "Leave it to me, {other}, I'll vouch for you."
      - "I'll put up a cacao and vouch for {other} with the judges."
      - "I have walked nine journeys with {other}, lords, and never seen a false measure."
      - "She tells the gatekeeper that {other} is her own sister's child and no spy."
      - "If {other} is lying, you may take my whole load and me with it."
      - "I lay my staff before the guild elders as surety for {other}."
      - "He steps out of the crowd and swears that {other} is an honest trader."
    do:
      - {add: -1, track: cacao, of: who}
      - {add: 1, track: cacao, of: other}
    say: "{who} answers for {other}."
  play_poor:
    about: "A character hides her wealth from jealous nobles."
    examples:
      - "I play poor."
      - "A noble's coming? Quick, I play poor."
      - "With this much cacao I really have to play poor."
      - "I paddle home after dark with the treasure under a heap of old mats."
      - "These bales, my lord? Not mine, I only sell a few chillies."
      - "She puts on her patched maguey cloak and goes barefoot past the palace."
      - "I serve the tax collector plain tortillas and moan about a ruinous trip."
      - "He buries the turquoise under the hearth and lets his roof go unmended."
    do:
      - {add: -1, track: cacao, of: who}
      - {add: 1, track: secrets, of: who}
    say: "{who} seems to own nothing."
