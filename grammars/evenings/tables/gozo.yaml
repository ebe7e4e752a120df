game: master
master: {name: Count Orlo, fear: 4}
reason: 5
characters:
  - {name: Wick, self_loathing: 1, weariness: 2, more_than_human: "cannot be burned, except by candles", less_than_human: "freezes when stared at, unless masked", connections: [Petra, Doctor Lund]}
  - {name: Hob, self_loathing: 3, weariness: 0, more_than_human: "breaks any lock, except on Sundays", less_than_human: "cannot run, unless downhill", connections: [Agnes, Little Tom]}
  - {name: Sludge, self_loathing: 2, weariness: 1, more_than_human: "breathes water, except holy", less_than_human: "stinks, except in snow", connections: [Rolf, Mother Bern]}
