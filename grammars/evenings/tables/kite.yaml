game: master
master: {name: Mother Winter, fear: 3}
reason: 4
characters:
  - {name: Stub, self_loathing: 2, weariness: 1, more_than_human: "tracks anything, except over ice", less_than_human: "melts a little indoors, unless the fire is out", connections: [Gran Tilly, Jory]}
  - {name: Nettle, self_loathing: 3, weariness: 0, more_than_human: "sings anyone to sleep, except babies", less_than_human: "stings whoever she touches, unless they are gloved", connections: [Wenna, Farmer Hosken]}
  - {name: Mawgan, self_loathing: 2, weariness: 1, more_than_human: "strong as a bull, except before breakfast", less_than_human: "cannot keep a secret, unless it is sad", connections: [Demelza, Old Penrose]}
