game: master
master: {name: Captain Grimsby, fear: 3}
reason: 4
characters:
  - {name: Squid, self_loathing: 2, weariness: 1, more_than_human: "swims any sea, except in a calm", less_than_human: "cannot stand on land, unless carrying something", connections: [Bride, Uncle Ches]}
  - {name: Effie, self_loathing: 3, weariness: 0, more_than_human: "calls fog, except at noon", less_than_human: "drips constantly, unless by a stove", connections: [Ambrose, Nan Pike]}
  - {name: Gaff, self_loathing: 2, weariness: 1, more_than_human: "feels no pain, except toothache", less_than_human: "forgets faces, unless they are crying", connections: [Loretta, Young Cyril]}
