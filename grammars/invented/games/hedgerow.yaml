title: Murder at the Marrow Show
about: "Retired villagers solve a poisoning between cups of tea."
tracks:
  clues: {start: 0, min: 0, max: 6}
  respectability: {start: 4, min: 0, max: 6}
moves:
  gossip:
    about: "Trade rumours with a villager."
    examples:
      - "I gossip."
      - "I have a natter at the post office."
      - "Have you heard about the vicar?"
      - "Gossiping with the cleaner."
      - "Go on, dear, I won't tell a soul."
      - "I swap rumours at bridge."
    do:
      - {add: 1, track: clues, of: who}
    say: "{who} hears a thing or two."
  pop_round:
    about: "Visit a suspect on a pretext."
    examples:
      - "I pop round."
      - "I take the Major some jam."
      - "Popping round to the manor."
      - "Cooee, only me!"
      - "I call in to return her dish."
    do:
      - {add: 2, track: clues, of: who}
      - {add: -1, track: respectability, of: who}
    say: "{who} just happens to be passing."
  potter:
    about: "Think it over while doing a small chore."
    examples:
      - "I potter."
      - "I deadhead the roses and think."
      - "Just pottering."
      - "I knit and mull it over."
      - "I tidy the shed for a bit."
    do:
      - {add: 1, track: respectability, of: who}
    say: "{who} potters about."
  rope_in:
    about: "Get {other} to help with a scheme."
    examples:
      - "I rope in {other}."
      - "{other}, you're driving."
      - "Roping {other} into this."
      - "Get your coat, {other}."
      - "I make {other} keep watch."
      - "Hold the ladder, {other}."
    do:
      - {add: 1, track: clues, of: who}
      - {add: -1, track: respectability, of: other}
    say: "{who} ropes in {other}."
  tut:
    about: "Disapprove of {other}."
    examples:
      - "I tut at {other}."
      - "Really, {other}. At your age."
      - "I give {other} a look."
      - "Tut tut, {other}."
      - "Shop-bought, {other}? Oh dear."
    do:
      - {add: -1, track: respectability, of: other}
    say: "{who} disapproves of {other}."
