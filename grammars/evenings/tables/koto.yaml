game: master
master: {name: Chef Aurelio, fear: 5}
reason: 6
characters:
  - {name: Ladle, self_loathing: 1, weariness: 2, more_than_human: "tastes any poison, except sweet ones", less_than_human: "slurps, unless alone", connections: [Mina, Fishmonger Bo]}
  - {name: Skewer, self_loathing: 2, weariness: 1, more_than_human: "never misses, except left-handed", less_than_human: "cannot be hugged, unless asleep", connections: [Paulo, Inspector Ruiz]}
  - {name: Crumb, self_loathing: 1, weariness: 2, more_than_human: "hides anywhere, except on black", less_than_human: "is chased by birds, unless indoors", connections: [Hana, Old Teo]}
