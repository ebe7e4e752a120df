game: master
master: {name: The Salt Baron, fear: 5}
reason: 6
characters:
  - {name: Wick, self_loathing: 1, weariness: 2, more_than_human: "sees in the dark, except at sea", less_than_human: "stammers, unless angry", connections: [Joris, Aleid]}
  - {name: Brack, self_loathing: 2, weariness: 1, more_than_human: "never tires, except on Sundays", less_than_human: "reeks, unless wet", connections: [Femke, Old Cobus]}
  - {name: Tansy, self_loathing: 1, weariness: 2, more_than_human: "opens any lock, except iron", less_than_human: "limps, unless chased", connections: [Maarten, Sanne]}
