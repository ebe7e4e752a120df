game: master
master: {name: Lord Pugh, fear: 3}
reason: 4
characters:
  - {name: Dai, self_loathing: 2, weariness: 1, more_than_human: "sees in the dark, except under a full moon", less_than_human: "cannot run, unless chased", connections: [Mair, Evans the Milk]}
  - {name: Blodwen, self_loathing: 3, weariness: 0, more_than_human: "mimics any voice, except a child's", less_than_human: "drops whatever she holds, unless it is alive", connections: [Gethin, Nain]}
  - {name: Mostyn, self_loathing: 1, weariness: 2, more_than_human: "breaks stone by hand, except slate", less_than_human: "faints at hymns, unless underground", connections: [Carys, Parson Rees]}
