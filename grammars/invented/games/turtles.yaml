title: Turtles All the Way Home
about: "Sea turtles cross an ocean to the beach where they hatched."
tracks:
  breath: {start: 4, min: 0, max: 5}
moves:
  dive:
    about: "A turtle goes deep."
    examples:
      - "I dive."
      - "Down I go."
      - "I dive under the net."
      - "Heading for the bottom."
      - "I swim deeper."
      - "Diving, minus one breath."
    do:
      - {add: -1, track: breath, of: who}
    say: "{who} dives."
  surface:
    about: "A turtle comes up for air."
    examples:
      - "I surface."
      - "I come up for air."
      - "Surfacing now."
      - "I poke my head out and breathe."
      - "Back to the top for a gulp."
    do:
      - {add: 2, track: breath, of: who}
    say: "{who} breathes."
  untangle:
    about: "A turtle frees {other}."
    examples:
      - "I untangle {other}."
      - "I bite the line off {other}."
      - "Hold still, {other}, you're snagged."
      - "I get {other} loose."
      - "Untangling {other}'s flipper."
      - "I pull the bag off {other}."
      - "I free {other} from the net."
    say: "{who} frees {other}."
