title: Graft
about: "Crooked vice cops try to reach their pensions ahead of the grand jury."
tracks:
  cash: {start: 2, min: 0, max: 9}
  heat: {start: 1, min: 0, max: 6}
moves:
  collect:
    about: "Pick up protection money."
    examples:
      - "I collect."
      - "Collecting from the pool hall."
      - "I pick up the envelope."
      - "It's Friday, Sal. Pay up."
      - "I shake down the barber."
      - "I go get my Cash."
    do:
      - {add: 2, track: cash, of: who}
      - {add: 1, track: heat, of: who}
    say: "{who} takes the envelope."
  fix:
    about: "Pay to make trouble disappear."
    examples:
      - "I fix it."
      - "I bribe the judge."
      - "The fix is in."
      - "Fifty bucks to lose that file."
      - "I pay off the clerk."
    do:
      - {add: -2, track: cash, of: who}
      - {add: -2, track: heat, of: who}
    say: "{who} makes it go away."
  cut_in:
    about: "Give {other} a share."
    examples:
      - "I cut {other} in."
      - "Here's your half, {other}."
      - "{other} gets a cut."
      - "I slip {other} a hundred."
      - "Buy the kids something, {other}."
    do:
      - {add: -1, track: cash, of: who}
      - {add: 1, track: cash, of: other}
    say: "{who} cuts {other} in."
  sing:
    about: "Tell the prosecutor about {other}."
    examples:
      - "I sing about {other}."
      - "I rat out {other}."
      - "I give the DA {other}."
      - "It was all {other}'s idea, counselor."
      - "Singing. Sorry, {other}."
      - "I testify against {other}."
      - "I put my Heat on {other}."
    do:
      - {add: -2, track: heat, of: who}
      - {add: 2, track: heat, of: other}
    say: "{who} gives up {other}."
