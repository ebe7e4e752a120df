game: master
master: {name: Baron Voss, fear: 3}
reason: 4
characters:
  - {name: Mott, self_loathing: 2, weariness: 1, connections: [Elsa, Father Brun]}
  - {name: Grizel, self_loathing: 1, weariness: 2, connections: [Anton, Liese]}
  - {name: Pim, self_loathing: 3, weariness: 0, connections: [Widow Karg, Jonas]}
