title: Nine Hours Ahead
about: "Lovers on different continents try to last a year."
tracks:
  closeness: {start: 4, min: 0, max: 8}
  sleep: {start: 3, min: 0, max: 5}
moves:
  call:
    about: "A character phones {other}."
    examples:
      - "I call {other}."
      - "I ring {other} up."
      - "Video call with {other}."
      - "Pick up, {other}, it's me."
      - "I try {other}'s number."
      - "I phone {other} at lunch."
    do:
      - {add: 1, track: closeness, of: other}
      - {add: -1, track: sleep, of: other}
    say: "{who} calls {other}."
  stay_up:
    about: "A character goes without sleep to be awake at the right time."
    examples:
      - "I stay up."
      - "I'm staying up late."
      - "I'll lose a sleep for this."
      - "More coffee, no bed."
      - "I wait up until three."
    do:
      - {add: -1, track: sleep, of: who}
      - {add: 1, track: closeness, of: who}
    say: "{who} is still awake."
  drift:
    about: "A character gets absorbed in life where she is."
    examples:
      - "I drift."
      - "I drift away a bit."
      - "I forget our anniversary."
      - "I go out with my new friends instead."
      - "I don't check my messages all week."
      - "Drifting, minus one closeness."
    do:
      - {add: -1, track: closeness, of: who}
      - {add: 1, track: sleep, of: who}
    say: "{who} drifts."
  book_a_flight:
    about: "A character arranges a visit."
    examples:
      - "I book a flight."
      - "I buy the ticket."
      - "I'm flying over."
      - "Booking it now."
      - "I put the fare on my credit card."
    do:
      - {add: 2, track: closeness, of: who}
    say: "{who} has a ticket."
