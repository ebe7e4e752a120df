game: master
master: {name: General Thrale, fear: 5}
reason: 6
characters:
  - {name: Stump, self_loathing: 1, weariness: 2, more_than_human: "marches forever, except in retreat", less_than_human: "cannot sleep, unless under fire", connections: [Agnes, Corporal Dunne]}
  - {name: Lint, self_loathing: 2, weariness: 1, more_than_human: "stops any bleeding, except her own", less_than_human: "faints at music, unless it is a hymn", connections: [Walter, Mrs Penhale]}
