game: master
master: {name: Captain Rook, fear: 5}
reason: 6
characters:
  - {name: Bilge, self_loathing: 1, weariness: 2, more_than_human: "swims any distance, except in calm", less_than_human: "is seasick, unless ashore", connections: [Nan, Tollman Gray]}
  - {name: Oakum, self_loathing: 2, weariness: 1, more_than_human: "ties any knot, except a noose", less_than_human: "cannot say I, unless drunk", connections: [Perrin, Sister Joan]}
  - {name: Limpet, self_loathing: 1, weariness: 2, more_than_human: "clings to anything, except glass", less_than_human: "is mute, unless wet", connections: [Hob, Annis]}
