game: master
master: {name: Count Orlik, fear: 4}
reason: 5
characters:
  - {name: Bruno, self_loathing: 2, weariness: 1, more_than_human: "sees in the dark, except underground", less_than_human: "cannot read, unless by candle", connections: [Hanna, Old Marek]}
  - {name: Sabina, self_loathing: 1, weariness: 2, more_than_human: "copies any voice, except a child's", less_than_human: "limps, unless dancing", connections: [Pavel, Widow Zima]}
