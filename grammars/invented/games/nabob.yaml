title: Nabob
about: "Courtiers, bankers and Company men circle the throne of Bengal in 1757."
tracks:
  rupees: {start: 4, min: 0, max: 9}
  influence: {start: 2, min: 0, max: 6}
moves:
  bribe:
    about: "A character pays {other} for a favour."
    examples:
      - "I bribe {other}."
      - "What's your price, {other}? I'll pay it."
      - "I slip {other} a purse."
      - "Two lakhs if you look away, {other}."
      - "A little present for {other}."
      - "I'm buying {other} off."
    do:
      - {add: -2, track: rupees, of: who}
      - {add: 2, track: rupees, of: other}
    say: "{who} pays {other}."
  forge:
    about: "A character fakes a document."
    examples:
      - "I forge it."
      - "I fake the admiral's signature."
      - "I draw up a false treaty."
      - "I copy the Nawab's seal."
      - "Time for a forgery."
    do:
      - {add: 1, track: influence, of: who}
    say: "{who} blots the ink."
  collect:
    about: "A character gathers rents and duties."
    examples:
      - "I collect."
      - "I call in the rents."
      - "I tax the salt boats."
      - "Collecting from my district."
      - "I send my men round for the revenue."
    do:
      - {add: 2, track: rupees, of: who}
      - {add: -1, track: influence, of: who}
    say: "{who} fills the strongbox."
  change_sides:
    about: "A character abandons her patron for his enemy."
    examples:
      - "I change sides."
      - "I go over to the Company."
      - "I'm the Nawab's man now."
      - "I defect."
      - "Switching sides again."
      - "I take my cavalry over to the French."
      - "I turn my coat."
    do:
      - {add: -1, track: influence, of: who}
      - {add: 1, track: rupees, of: who}
    say: "{who} has a new master."
  blackmail:
    about: "A character threatens to expose {other}."
    examples:
      - "I blackmail {other}."
      - "Pay up, {other}, or I talk."
      - "I have your letters, {other}."
      - "I threaten to expose {other}."
      - "Shall I show the Nawab your accounts, {other}?"
    do:
      - {add: 1, track: influence, of: who}
      - {add: -1, track: influence, of: other}
    say: "{who} has a hold over {other}."
