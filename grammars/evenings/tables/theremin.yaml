game: master
master: {name: Director Kalm, fear: 5}
reason: 6
characters:
  - {name: Unit, self_loathing: 1, weariness: 2, more_than_human: "sees through walls, except lead", less_than_human: "hums, unless spoken to", connections: [Yelena, Cook Osk]}
  - {name: Specimen, self_loathing: 2, weariness: 1, more_than_human: "regrows any limb, except in frost", less_than_human: "has no face, unless remembered", connections: [Tomas, Doctor Ahn]}
