game: master
master: {name: The Abbot, fear: 4}
reason: 4
characters:
  - {name: Scab, self_loathing: 2, weariness: 1, more_than_human: "outruns any horse, except uphill", less_than_human: "cannot enter a house, unless invited", connections: [Nora, Dinny]}
  - {name: Moth, self_loathing: 3, weariness: 0, more_than_human: "slips through any gap, except an iron one", less_than_human: "helpless near a flame, unless blindfolded", connections: [Bridie, Tadhg]}
  - {name: Lump, self_loathing: 1, weariness: 2, more_than_human: "feels no blow, except from a woman", less_than_human: "forgets names, unless they are sung", connections: [Peg, Malachy]}
