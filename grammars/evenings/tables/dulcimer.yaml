game: master
master: {name: Colonel Ashby, fear: 5}
reason: 6
characters:
  - {name: Burr, self_loathing: 1, weariness: 2, more_than_human: "tracks anything, except over water", less_than_human: "howls at bells, unless muzzled", connections: [Ida, Preacher Cole]}
  - {name: Tick, self_loathing: 2, weariness: 1, more_than_human: "needs no air, except when afraid", less_than_human: "cannot let go, unless asked nicely", connections: [Wendell, Miss Pruitt]}
