game: master
master: {name: The Margravine, fear: 5}
reason: 6
characters:
  - {name: Ash, self_loathing: 1, weariness: 2, more_than_human: "passes through smoke, except incense", less_than_human: "leaves soot, unless invited", connections: [Veit, Trude]}
  - {name: Clinker, self_loathing: 2, weariness: 1, more_than_human: "cannot be cut, except by kin", less_than_human: "clanks, unless dancing", connections: [Resi, Notary Blum]}
