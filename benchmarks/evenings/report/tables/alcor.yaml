game: master
master: {name: Captain Grimm, fear: 4}
reason: 5
characters:
  - name: Bilge
    self_loathing: 2
    weariness: 1
    more_than_human: breathes water, except fresh
    less_than_human: cannot stand on land, unless drunk
    connections: [Maeve, Uncle Ned]
  - name: Tallow
    self_loathing: 1
    weariness: 2
    more_than_human: sees any ship, except in harbour
    less_than_human: melts near fire, unless singing
    connections: [Lizzie, Parson Hynes]
  - name: Knot
    self_loathing: 1
    weariness: 2
    more_than_human: ties anything fast, except a promise
    less_than_human: cannot say no, unless in rhyme
    connections: [Jacob, Widow Power]
