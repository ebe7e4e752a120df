game: master
master: {name: The Ringmaster, fear: 3}
reason: 4
characters:
  - {name: Bonzo, self_loathing: 2, weariness: 1, more_than_human: "fits through any gap, except when watched", less_than_human: "cannot stop grinning, unless alone", connections: [Maureen, Little Alf]}
  - {name: Vesta, self_loathing: 3, weariness: 0, more_than_human: "breathes fire, except in rain", less_than_human: "scorches what she touches, unless it is a gift", connections: [Stanley, Mrs. Ogden]}
  - {name: Titch, self_loathing: 1, weariness: 2, more_than_human: "lifts anything, except on grass", less_than_human: "cannot read, unless it is a poster", connections: [Doreen, Constable Platt]}
