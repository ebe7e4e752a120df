title: "Sitting Tenants"
about: "Ghosts try to drive out the new owners, with no GM."
tracks:
  presence: {start: 2, min: 0, max: 8}
moves:
  rattle:
    about: "A character makes a frightening noise."
    examples:
      - "I rattle."
      - "I clank my chains."
      - "I bang the pipes."
      - "I knock in the walls."
      - "I slam the doors."
      - "I moan in the attic."
      - "I make a racket."
      - "I shake the windows."
    do:
      - {add: 1, track: presence}
    say: "{who} rattles the house."
  appear:
    about: "A character shows herself to the living."
    examples:
      - "I appear."
      - "I manifest."
      - "I show myself."
      - "I become visible."
      - "I materialise."
      - "I let them see me."
      - "I take shape on the stairs."
      - "I loom in the mirror."
    do:
      - {add: -2, track: presence}
    say: "{who} appears."
  lend:
    about: "A character gives her strength to {other}."
    examples:
      - "I lend {other} strength."
      - "I give {other} my energy."
      - "I pour myself into {other}."
      - "I prop {other} up."
      - "{other} can have my essence."
      - "I share my chill with {other}."
      - "I keep {other} from fading."
      - "I top {other} up."
    do:
      - {add: 2, track: presence, of: other}
    say: "{who} lends strength to {other}."
  remember:
    about: "A character recalls a piece of her life."
    examples:
      - "I remember my life."
      - "I have a memory."
      - "I recall my wedding."
      - "My past comes back."
      - "I think of when I lived."
      - "I recover a memory."
      - "I relive my last day."
      - "I reminisce."
    do:
      - {add: 1, track: presence}
    say: "{who} remembers."
