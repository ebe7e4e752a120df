game: master
master: {name: Doctor Pell, fear: 5}
reason: 6
characters:
  - {name: Gristle, self_loathing: 1, weariness: 2, more_than_human: "smells lies, except kind ones", less_than_human: "eats noisily, unless watched", connections: [Rosa, Mayor Finch]}
  - {name: Stitch, self_loathing: 2, weariness: 1, more_than_human: "reattaches anything, except heads", less_than_human: "comes apart, unless held", connections: [Theo, Mrs Abara]}
  - {name: Wormwood, self_loathing: 1, weariness: 2, more_than_human: "makes plants obey, except roses", less_than_human: "wilts, unless in shade", connections: [Lily, Old Sam]}
