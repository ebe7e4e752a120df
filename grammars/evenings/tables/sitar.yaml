game: master
master: {name: Engineer Malakhov, fear: 5}
reason: 6
characters:
  - {name: Bolt, self_loathing: 1, weariness: 2, more_than_human: "bends any metal, except gold", less_than_human: "cannot sit, unless ordered", connections: [Irena, Postman Luc]}
  - {name: Cinder, self_loathing: 2, weariness: 1, more_than_human: "walks in fire, except in a kitchen", less_than_human: "coughs smoke, unless singing", connections: [Mateo, Grandmother Ilse]}
