game: master
master: {name: Boss Cragg, fear: 4}
reason: 5
characters:
  - {name: Dingo, self_loathing: 2, weariness: 1, more_than_human: "tracks anything, except on bitumen", less_than_human: "cannot sit still, unless fishing", connections: [Shaz, Old Merv]}
  - {name: Blowie, self_loathing: 1, weariness: 2, more_than_human: "needs no water, except at night", less_than_human: "draws flies, unless singing", connections: [Kylie, Constable Ng]}
  - {name: Stumpy, self_loathing: 2, weariness: 1, more_than_human: "digs through rock, except opal", less_than_human: "fears open sky, unless hatted", connections: [Nan, Spiro]}
