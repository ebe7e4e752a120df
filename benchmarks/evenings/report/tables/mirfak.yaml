game: master
master: {name: Lady Carrion, fear: 4}
reason: 5
characters:
  - name: Rook
    self_loathing: 1
    weariness: 2
    more_than_human: flies, except over graves
    less_than_human: cannot keep a secret, unless paid
    connections: [Tilda, Farmer Oakes]
  - name: Maggot
    self_loathing: 2
    weariness: 1
    more_than_human: eats anything, except bread
    less_than_human: repels all animals, unless asleep
    connections: [Joss, Granny Vye]
  - name: Thimble
    self_loathing: 1
    weariness: 2
    more_than_human: shrinks at will, except when watched
    less_than_human: cannot be heard, unless angry
    connections: [Peter, Nurse Ann]
