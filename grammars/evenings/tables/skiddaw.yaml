game: master
master: {name: Alderman Thrupp, fear: 4}
reason: 5
characters:
  - {name: Clegg, self_loathing: 1, weariness: 2, more_than_human: "hears through walls, except on Sundays", less_than_human: "cannot climb, unless chased", connections: [Nora, Vicar Platt]}
  - {name: Dolly, self_loathing: 2, weariness: 1, more_than_human: "opens any lock, except her own", less_than_human: "drops things, unless they are stolen", connections: [Wilf, Mrs Ackroyd]}
  - {name: Mumps, self_loathing: 3, weariness: 0, more_than_human: "never tires, except in church", less_than_human: "cannot count, unless it is coffins", connections: [Elsie, Barnaby]}
