game: master
master: {name: Professor Krell, fear: 3}
reason: 3
characters:
  - {name: Otto, self_loathing: 1, weariness: 2, more_than_human: "bends any metal, except gold", less_than_human: "cannot whisper, unless kneeling", connections: [Marta, Felix]}
  - {name: Zelda, self_loathing: 3, weariness: 0, more_than_human: "charms any guard, except a married one", less_than_human: "lost outdoors, unless it snows", connections: [Pavel, Irena]}
  - {name: Rat, self_loathing: 2, weariness: 1, more_than_human: "hears through any wall, except on Sunday", less_than_human: "flees from cats, unless carried", connections: [Sofia, Gustav]}
