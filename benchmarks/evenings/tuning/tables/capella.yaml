game: master
master: {name: Madame Orlova, fear: 4}
reason: 5
characters:
  - name: Pim
    self_loathing: 2
    weariness: 1
    more_than_human: climbs anything, except stairs
    less_than_human: cannot be looked at, unless masked
    connections: [Anneke, Baker Joost]
  - name: Gristle
    self_loathing: 1
    weariness: 2
    more_than_human: never tires, except on Sundays
    less_than_human: breaks what he holds, unless it is alive
    connections: [Sanne, Pastor Wil]
