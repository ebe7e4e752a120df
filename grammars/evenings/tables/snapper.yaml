game: master
master: {name: Mistress Palmer, fear: 4}
reason: 3
characters:
  - {name: Crab, self_loathing: 2, weariness: 1, more_than_human: "breathes under water, except in the river", less_than_human: "cannot cross salt, unless backwards", connections: [Miss Ivy, Delroy]}
  - {name: Duppy, self_loathing: 3, weariness: 0, more_than_human: "terrifies anyone, except a grandmother", less_than_human: "must count spilled rice, unless it is cooked", connections: [Pastor Brown, Pearl]}
  - {name: Bones, self_loathing: 1, weariness: 2, more_than_human: "never misses a throw, except when sober", less_than_human: "rattles, unless wet", connections: [Winston, Cherry]}
