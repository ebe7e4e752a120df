game: master
master: {name: Mother Sable, fear: 4}
reason: 5
characters:
  - {name: Twig, self_loathing: 1, weariness: 2, more_than_human: "speaks with trees, except cut ones", less_than_human: "cannot hold iron, unless gloved", connections: [Rosie, Mister Finch]}
  - {name: Puddle, self_loathing: 3, weariness: 0, more_than_human: "turns to water, except in winter", less_than_human: "leaves wet prints, unless carried", connections: [Baker Tom, Annie]}
  - {name: Button, self_loathing: 1, weariness: 0, more_than_human: "shrinks to a thimble, except when angry", less_than_human: "cannot say no, unless whispering", connections: [Granny Moss, Jack]}
