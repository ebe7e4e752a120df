game: master
master: {name: Don Evaristo, fear: 4}
reason: 5
characters:
  - {name: Flaco, self_loathing: 2, weariness: 1, more_than_human: "rides any horse, except a white one", less_than_human: "cannot sleep, unless in the saddle", connections: [Lupe, Padre Ruiz]}
  - {name: Urraca, self_loathing: 1, weariness: 2, more_than_human: "finds any gold, except a wedding ring", less_than_human: "steals spoons, unless watched", connections: [Chema, Ines]}
