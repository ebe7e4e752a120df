title: "Ballot Nine"
about: "Candidates fight over a deadlocked convention."
tracks:
  delegates: {start: 2, min: 0, max: 8}
moves:
  stump:
    about: "A character gives a speech."
    examples:
      - "I give a speech."
      - "I stump."
      - "I take the podium."
      - "I address the hall."
      - "I rally the crowd."
      - "I deliver remarks."
      - "I speak to the floor."
      - "I orate."
    do:
      - {add: 1, track: delegates}
    say: "{who} gives a speech."
  smear:
    about: "A character spreads dirt on {other}."
    examples:
      - "I smear {other}."
      - "I leak dirt on {other}."
      - "I run an attack ad on {other}."
      - "I go negative on {other}."
      - "I plant a story about {other}."
      - "I sling mud at {other}."
      - "{other} gets smeared."
      - "I trash {other} in the press."
    do:
      - {add: -2, track: delegates, of: other}
    say: "{who} smears {other}."
  endorse:
    about: "A character backs {other} in public."
    examples:
      - "I endorse {other}."
      - "I back {other}."
      - "I throw my support to {other}."
      - "I come out for {other}."
      - "{other} has my blessing."
      - "I pledge my votes to {other}."
      - "I stand behind {other}."
      - "I declare for {other}."
    do:
      - {add: 2, track: delegates, of: other}
    say: "{who} endorses {other}."
  flip:
    about: "A character reverses a position."
    examples:
      - "I flip-flop."
      - "I reverse my position."
      - "I change my stance."
      - "I do a U-turn."
      - "I walk back my promise."
      - "I switch sides on the issue."
      - "My views evolve."
      - "I abandon my pledge."
    do:
      - {add: 1, track: delegates}
    say: "{who} flip-flops."
