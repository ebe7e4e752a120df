title: "Five Hundred Guests"
about: "Relatives run an enormous wedding."
tracks:
  clout: {start: 2, min: 0, max: 8}
moves:
  splurge:
    about: "A character pays for something extravagant."
    examples:
      - "I splurge."
      - "I pay for an elephant."
      - "I spend a fortune."
      - "I order the costliest one."
      - "I foot the bill."
      - "I throw money at it."
      - "I upgrade everything."
      - "I buy the fireworks."
    do:
      - {add: 2, track: clout}
    say: "{who} splurges."
  match:
    about: "A character tries to marry off {other}."
    examples:
      - "I matchmake for {other}."
      - "I find {other} a spouse."
      - "I set {other} up."
      - "I introduce {other} to a doctor."
      - "I circulate {other}'s biodata."
      - "I arrange a match for {other}."
      - "{other} meets my candidate."
      - "I try to marry {other} off."
    do:
      - {add: -1, track: clout, of: other}
    say: "{who} finds a match for {other}."
  sulk:
    about: "A character takes public offence."
    examples:
      - "I sulk."
      - "I take offence."
      - "I refuse to come out."
      - "I declare myself insulted."
      - "I go into a huff."
      - "I boycott dinner."
      - "I threaten to leave in a huff."
      - "I make my hurt known."
    do:
      - {add: 1, track: clout}
    say: "{who} sulks."
  dance:
    about: "A character takes the dance floor."
    examples:
      - "I dance."
      - "I hit the floor."
      - "I perform my number."
      - "I lead the bhangra."
      - "I show my moves."
      - "I get up and dance."
      - "I do my routine."
      - "I join the dancing."
    do:
      - {add: 1, track: clout}
    say: "{who} dances."
