title: Outrigger
about: "Polynesian voyagers sail south in search of the land that the cuckoos fly to."
tracks:
  bearing: {start: 3, min: 0, max: 6}
  strength: {start: 4, min: 0, max: 6}
moves:
  read_the_sea:
    about: "A character finds the way from swells, stars or birds."
    examples:
      - "I read the sea."
      - "I lie in the hull with my eyes shut and feel which way the long swell runs."
      - "Those terns are flying home to somewhere. Follow them."
      - "Our bearing's slipping, let me read the sea."
      - "I check the stars."
      - "She measures the rising star against her outstretched hand."
      - "That cloud's green underneath, so I reckon there's a lagoon below it."
      - "Where are we? I study the waves."
      - "I taste the water and look over the drifting weed for signs of land."
      - "Reading the sea again, sorry."
    do:
      - {add: 1, track: bearing, of: who}
    say: "{who} finds the path."
  bail:
    about: "A character throws water out of the hull."
    examples:
      - "I bail."
      - "Bailing, bailing, bailing."
      - "I grab the wooden scoop and fling water over the side until my arms shake."
      - "We're swamping, give me that gourd!"
      - "I'll spend a strength and bail the left hull."
      - "Knee deep in the bilge, he empties it with half a coconut."
    do:
      - {add: -1, track: strength, of: who}
    say: "{who} keeps the sea out."
  take_over:
    about: "A character relieves {other} at the steering paddle."
    examples:
      - "I take over from {other}."
      - "Sleep, {other}, I'll steer."
      - "I peel {other}'s fingers off the big paddle and put my own shoulder to it."
      - "You've been at it two nights, {other}, let me take over."
      - "I relieve {other}."
      - "She nudges {other} toward the shelter and holds the course till dawn."
      - "Shift over, {other}, show me which star and go lie down."
      - "{other} needs strength back, so I'm taking over at the stern."
    do:
      - {add: -1, track: strength, of: who}
      - {add: 2, track: strength, of: other}
    say: "{who} steers while {other} sleeps."
