game: master
master: {name: Dona Perpetua, fear: 3}
reason: 4
characters:
  - {name: Chuy, self_loathing: 2, weariness: 1, more_than_human: "outruns any horse, except uphill", less_than_human: "howls at bells, unless hugged", connections: [Lupe, Don Beto]}
  - {name: Flaca, self_loathing: 3, weariness: 0, more_than_human: "walks through walls, except blue ones", less_than_human: "rattles when she moves, unless dancing", connections: [Rafa, Sister Ines]}
  - {name: Sapo, self_loathing: 2, weariness: 1, more_than_human: "smells any secret, except his own", less_than_human: "cannot whisper, unless lying", connections: [Marisol, Tio Nacho]}
