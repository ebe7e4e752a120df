game: master
master: {name: The Abbot, fear: 5}
reason: 6
characters:
  - {name: Lug, self_loathing: 1, weariness: 2, more_than_human: "carries anything, except books", less_than_human: "cannot turn left, unless led", connections: [Piet, Marthe]}
  - {name: Shiv, self_loathing: 2, weariness: 1, more_than_human: "cuts anything, except bread", less_than_human: "bleeds when praised, unless kneeling", connections: [Odile, Carter Jan]}
