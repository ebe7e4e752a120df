game: master
master: {name: Commodore Frost, fear: 4}
reason: 5
characters:
  - {name: Skua, self_loathing: 2, weariness: 0, more_than_human: "flies in any wind, except a warm one", less_than_human: "snatches food, unless offered it", connections: [Hemi, Cook Larsen]}
  - {name: Blubber, self_loathing: 1, weariness: 2, more_than_human: "never freezes, except when lonely", less_than_human: "cannot run, unless downhill", connections: [Aroha, Old Pike]}
