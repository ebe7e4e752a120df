title: Roadies
about: The crew keeps an ageing metal band's fourth farewell tour on the road.
tracks:
  tape: {start: 4, min: 0, max: 6}
  back: {start: 5, min: 0, max: 5}
moves:
  load_in:
    about: "A character hauls gear into the venue."
    examples:
      - "I load in."
      - "I haul the amps."
      - "Loading in now."
      - "I carry the drums upstairs."
      - "I empty the truck."
    do:
      - {add: -1, track: back, of: who}
    say: "{who} hauls the gear."
  bodge:
    about: "A character makes a rough repair."
    examples:
      - "I bodge it."
      - "Gaffer tape."
      - "I tape it back together."
      - "Quick bodge on the pedal."
      - "Cable ties will hold it."
      - "I fix it with a fork."
      - "Spending a tape to mend that."
    do:
      - {add: -1, track: tape, of: who}
    say: "{who} bodges it."
  check:
    about: "A character tests the sound."
    examples:
      - "Sound check."
      - "One two, one two."
      - "I check the mics."
      - "I test the levels."
      - "Give me kick drum, please."
      - "I run a line check."
    do:
      - {add: 1, track: tape, of: who}
    say: "{who} checks the sound."
  lend_a_hand:
    about: "A character helps {other} with a job."
    examples:
      - "I lend {other} a hand."
      - "I help {other}."
      - "Got the other end, {other}."
      - "I hold the ladder for {other}."
      - "Lift on three, {other}."
    do:
      - {add: 1, track: back, of: other}
    say: "{who} helps {other}."
  pull_rank:
    about: "A character orders {other} to do the worst job."
    examples:
      - "I pull rank on {other}."
      - "{other}, you're cleaning the bus."
      - "I make {other} do it."
      - "Pulling rank, {other}."
      - "I'm senior, {other}. You wake the drummer."
      - "I order {other} up the rigging."
    do:
      - {add: -1, track: back, of: other}
      - {add: 1, track: back, of: who}
    say: "{who} pulls rank on {other}."
