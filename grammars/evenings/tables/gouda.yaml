game: master
master: {name: The Baroness, fear: 5}
reason: 5
characters:
  - {name: Stump, self_loathing: 2, weariness: 1, more_than_human: breaks any door except red ones, less_than_human: cannot run unless chased, connections: [Anna, Old Piet]}
  - {name: Moth, self_loathing: 3, weariness: 0, more_than_human: climbs anything except in rain, less_than_human: blind in bright light unless singing, connections: [Jonas, Clara]}
  - {name: Gristle, self_loathing: 1, weariness: 2, more_than_human: smells any lie except his own, less_than_human: cannot speak except to animals, connections: [Berta, Wim]}
