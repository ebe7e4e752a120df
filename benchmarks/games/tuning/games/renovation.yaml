title: Renovation Rescue
about: A television makeover team has two days to redo a house before the owners come home.
tracks:
  budget: {start: 5, min: 0, max: 8}
  wow: {start: 0, min: 0, max: 8}
moves:
  demo:
    about: "A character tears something out."
    examples:
      - "Demo time."
      - "I knock the wall down."
      - "Sledgehammer!"
      - "I rip out the cabinets."
      - "I demo the bathroom."
      - "That carpet's coming up."
    do:
      - {add: 1, track: wow, of: who}
    say: "{who} tears it out."
  splurge:
    about: "A character buys something too expensive."
    examples:
      - "I splurge."
      - "I buy the marble."
      - "Blowing the budget on taps."
      - "I order the chandelier anyway."
      - "One little splurge."
    do:
      - {add: -2, track: budget, of: who}
      - {add: 2, track: wow, of: who}
    say: "{who} splurges."
  paint_over_it:
    about: "A character hides a problem without fixing it."
    examples:
      - "I paint over it."
      - "I hide the damp."
      - "Put a rug on it."
      - "I hang a mirror over the crack."
      - "Two coats and nobody knows."
      - "Just painting over that."
      - "I cover up the hole."
    do:
      - {add: 1, track: budget, of: who}
    say: "{who} hides the problem."
  overrule:
    about: "A character throws out a design by {other}."
    examples:
      - "I overrule {other}."
      - "No, {other}, no purple."
      - "I veto {other}'s idea."
      - "Overruled, {other}."
      - "I bin {other}'s sketches."
    do:
      - {add: -1, track: wow, of: other}
    say: "{who} overrules {other}."
  montage:
    about: "A player skips through hours of work to music."
    examples:
      - "Montage."
      - "Cue the music."
      - "Time-lapse of me tiling."
      - "I montage the kitchen."
      - "Fast forward through the sanding."
      - "Quick work montage."
    do:
      - {add: 1, track: wow, of: who}
      - {add: -1, track: budget, of: who}
    say: "{who} gets it done to music."
