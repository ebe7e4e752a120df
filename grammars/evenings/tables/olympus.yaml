game: master
master: {name: Archduke Malvolus, fear: 5}
reason: 5
characters:
  - {name: Grimald, self_loathing: 1, weariness: 2, more_than_human: "throws his voice anywhere, except outdoors", less_than_human: "faints at blood, unless it is his own", connections: [Celestine, Maestro Bellini]}
  - {name: Vespera, self_loathing: 2, weariness: 1, more_than_human: "walks on ropes, except when watched by a lover", less_than_human: "casts no reflection, unless masked", connections: [Florian, Madame Roux]}
