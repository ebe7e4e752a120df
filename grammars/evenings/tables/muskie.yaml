game: master
master: {name: Count Zarek, fear: 3}
reason: 4
characters:
  - {name: Gristle, self_loathing: 2, weariness: 1, more_than_human: "breaks any door, except a painted one", less_than_human: "cannot count, unless it is food", connections: [Hanna, Miller Tom]}
  - {name: Needle, self_loathing: 3, weariness: 0, more_than_human: "forges any hand, except her own", less_than_human: "freezes at bells, unless humming", connections: [Peter, Aunt Berta]}
  - {name: Wick, self_loathing: 1, weariness: 2, more_than_human: "sees in the dark, except under a full moon", less_than_human: "stammers, unless lying", connections: [Elsa, Karl]}
