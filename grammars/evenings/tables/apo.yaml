game: master
master: {name: Madam Corazon, fear: 4}
reason: 4
characters:
  - {name: Boyet, self_loathing: 2, weariness: 1, more_than_human: "swims any current, except at full moon", less_than_human: "stammers, unless singing karaoke", connections: [Luz, Mang Ben]}
  - {name: Inday, self_loathing: 1, weariness: 0, more_than_human: "cooks any dish, except her mother's", less_than_human: "walks backward, unless barefoot", connections: [Jun, Sister Fe]}
  - {name: Totoy, self_loathing: 1, weariness: 2, more_than_human: "climbs any mast, except in port", less_than_human: "shrinks from salt, unless it is fish sauce", connections: [Marites, Kapitan]}
