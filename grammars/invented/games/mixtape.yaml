title: Side B
about: "Teenagers in 1994 say everything with cassettes."
tracks:
  crush: {start: 1, min: 0, max: 6}
  tape: {start: 4, min: 0, max: 6}
moves:
  record:
    about: "A character adds a song to her tape."
    examples:
      - "I record."
      - "I record a track."
      - "I tape it off the radio."
      - "Next song is the Cranberries."
      - "I add one more to side A."
      - "I hit the red button."
    do:
      - {add: -1, track: tape, of: who}
    say: "{who} records a song."
  hand_it_over:
    about: "A character gives a tape to {other}."
    examples:
      - "I hand it over to {other}."
      - "I give {other} the tape."
      - "Made you this, {other}."
      - "It goes in {other}'s locker."
      - "I slip {other} the cassette."
    do:
      - {add: 2, track: crush, of: other}
    say: "{who} gives {other} a tape."
  rewind:
    about: "A player takes a moment back and plays it again."
    examples:
      - "Rewind."
      - "I rewind that."
      - "Do-over, please."
      - "Let me try that line again."
      - "Back to the start of the scene."
      - "I spend a tape to redo it."
      - "Can I take that back?"
    do:
      - {add: -1, track: tape, of: who}
    say: "{who} rewinds."
