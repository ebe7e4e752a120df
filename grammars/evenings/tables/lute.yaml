game: master
master: {name: Cardinal Sforzi, fear: 5}
reason: 6
characters:
  - {name: Vesper, self_loathing: 1, weariness: 2, more_than_human: "mimics any saint, except living ones", less_than_human: "casts no shadow, unless sinning", connections: [Lucia, Fra Benno]}
  - {name: Cosmo, self_loathing: 2, weariness: 1, more_than_human: "charms any crowd, except children", less_than_human: "cannot stop bowing, unless struck", connections: [Nino, Widow Alba]}
