game: master
master: {name: Professor Grell, fear: 3}
reason: 5
characters:
  - {name: Bolt, self_loathing: 2, weariness: 1, more_than_human: "strong as an ox, except when watched by girls", less_than_human: "cannot count, unless it is sheep", connections: [Frieda, Uncle Max]}
  - {name: Newt, self_loathing: 3, weariness: 0, more_than_human: "walks on ceilings, except painted ones", less_than_human: "croaks when nervous, unless wet", connections: [Lotte, the Postman]}
  - {name: Ash, self_loathing: 1, weariness: 2, more_than_human: "turns to smoke, except in wind", less_than_human: "cannot cross a threshold, unless backwards", connections: [Emil, Granny Roth]}
