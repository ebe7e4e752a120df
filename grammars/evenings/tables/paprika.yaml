game: master
master: {name: Professor Halm, fear: 5}
reason: 5
characters:
  - {name: Otto, self_loathing: 2, weariness: 1, more_than_human: carries any load except on stairs, less_than_human: shakes with fear unless he is alone, connections: [Marta, Felix]}
  - {name: Ilka, self_loathing: 3, weariness: 0, more_than_human: copies any voice except a child, less_than_human: cannot enter a house unless invited, connections: [Pavel, Rosa]}
  - {name: Bruno, self_loathing: 1, weariness: 2, more_than_human: sees in the dark except in church, less_than_human: frightens everyone unless masked, connections: [Elsa, Doctor Lenz]}
