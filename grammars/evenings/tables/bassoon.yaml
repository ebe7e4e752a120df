game: master
master: {name: Lady Orsolya, fear: 5}
reason: 6
characters:
  - {name: Pim, self_loathing: 1, weariness: 2, more_than_human: "climbs any wall, except a church", less_than_human: "cannot count, unless whispering", connections: [Dorka, Brother Vince]}
  - {name: Hulda, self_loathing: 2, weariness: 1, more_than_human: "hears through stone, except at noon", less_than_human: "frightens horses, unless barefoot", connections: [Gaspar, Little Rozsi]}
