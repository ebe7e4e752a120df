game: master
master: {name: Sir Lucian Vane, fear: 5}
reason: 6
characters:
  - {name: Dresser, self_loathing: 1, weariness: 2, more_than_human: "sews any likeness, except a child", less_than_human: "cannot be heard, unless backstage", connections: [Maisie, Mr Quill]}
  - {name: Prompt, self_loathing: 2, weariness: 1, more_than_human: "remembers every word, except names", less_than_human: "cannot stand straight, unless alone", connections: [Ottoline, Constable Reed]}
  - {name: Flyman, self_loathing: 1, weariness: 2, more_than_human: "never falls, except when watched", less_than_human: "fears the ground, unless carrying someone", connections: [Bess, Young Alfie]}
