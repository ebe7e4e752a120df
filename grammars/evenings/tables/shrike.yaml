game: master
master: {name: The Dean, fear: 3}
reason: 4
characters:
  - {name: Scrope, self_loathing: 2, weariness: 1, more_than_human: "forges any hand, except his own", less_than_human: "cannot cross grass, unless invited", connections: [Mrs. Tibbs, Hugh]}
  - {name: Hester, self_loathing: 3, weariness: 0, more_than_human: "hears through walls, except during bells", less_than_human: "speaks only Latin, unless frightened", connections: [Poppy, Mr. Dodd]}
  - {name: Mole, self_loathing: 2, weariness: 1, more_than_human: "tunnels anywhere, except holy ground", less_than_human: "blind by day, unless weeping", connections: [Agnes, Barnaby]}
