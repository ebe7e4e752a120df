game: master
master: {name: The Archivist, fear: 5}
reason: 6
characters:
  - {name: Folio, self_loathing: 1, weariness: 2, more_than_human: "reads any script, except handwriting", less_than_human: "crumples, unless flattered", connections: [Wren, Judge Amory]}
  - {name: Blot, self_loathing: 2, weariness: 1, more_than_human: "erases any memory, except smells", less_than_human: "stains, unless ignored", connections: [Casper, Nanny Voll]}
  - {name: Spine, self_loathing: 1, weariness: 2, more_than_human: "bears any blow, except a slap", less_than_human: "cannot bend, unless dancing", connections: [Edda, Lamplighter Joss]}
