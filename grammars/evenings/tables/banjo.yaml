game: master
master: {name: Big Daddy Crane, fear: 5}
reason: 6
characters:
  - {name: Skeeter, self_loathing: 1, weariness: 2, more_than_human: "flies short hops, except in rain", less_than_human: "whines, unless fed", connections: [Lorna, Deputy Pike]}
  - {name: Mudcat, self_loathing: 2, weariness: 1, more_than_human: "finds anything sunk, except money", less_than_human: "gasps, unless damp", connections: [Cyrus, Sister Odette]}
