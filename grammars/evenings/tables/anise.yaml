game: master
master: {name: the Archivist, fear: 5}
reason: 6
characters:
  - {name: Blot, self_loathing: 2, weariness: 1, more_than_human: forges any hand except his own, less_than_human: stains all he touches unless gloved, connections: [Hester, Canon Pym]}
  - {name: Vellum, self_loathing: 3, weariness: 0, more_than_human: slides under any door except a nursery, less_than_human: cannot be heard unless quoting, connections: [Edwin, Mrs. Tace]}
  - {name: Quoin, self_loathing: 1, weariness: 2, more_than_human: has fists of lead except at prayer, less_than_human: speaks backwards unless drunk, connections: [Nan, Jasper]}
