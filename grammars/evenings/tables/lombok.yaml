game: master
master: {name: Madame Sorrow, fear: 3}
reason: 5
characters:
  - {name: Pin, self_loathing: 2, weariness: 1, more_than_human: "mimics any voice, except children's", less_than_human: "faints at blood, unless it is her own", connections: [Oskar, Nan Tilly]}
  - {name: Lurch, self_loathing: 1, weariness: 2, more_than_human: "never tires, except at noon", less_than_human: "breaks what he holds, unless it is alive", connections: [Elsa, the Sexton]}
  - {name: Rattle, self_loathing: 3, weariness: 0, more_than_human: "fits through any gap, except after eating", less_than_human: "clatters, except on grass", connections: [Benno, Clothilde]}
