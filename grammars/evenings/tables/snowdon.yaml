game: master
master: {name: Judge Pettibone, fear: 4}
reason: 5
characters:
  - {name: Cooter, self_loathing: 2, weariness: 1, more_than_human: "wrestles any gator, except on dry land", less_than_human: "cannot wear shoes, unless borrowed", connections: [Miss Odile, Deacon Ames]}
  - {name: Junebug, self_loathing: 1, weariness: 0, more_than_human: "calls up fog, except on wash day", less_than_human: "hums, unless frightened", connections: [Lyle, Aunt Tee]}
  - {name: Possum, self_loathing: 1, weariness: 2, more_than_human: "plays dead perfectly, except when tickled", less_than_human: "grins, unless happy", connections: [Darlene, Doc Boudreaux]}
