game: master
master: {name: Foreman Krell, fear: 5}
reason: 6
characters:
  - {name: Rivet, self_loathing: 1, weariness: 2, more_than_human: "welds by touch, except copper", less_than_human: "is deaf, unless shouted at kindly", connections: [Dot, Barman Stan]}
  - {name: Slag, self_loathing: 2, weariness: 1, more_than_human: "feels no heat, except from people", less_than_human: "sets solid, unless moving", connections: [Maureen, Young Kev]}
  - {name: Winch, self_loathing: 1, weariness: 2, more_than_human: "pulls any load, except downhill", less_than_human: "squeaks, unless oiled", connections: [Pauline, Doctor Rao]}
