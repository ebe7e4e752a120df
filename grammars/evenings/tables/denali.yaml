game: master
master: {name: Principal Graves, fear: 4}
reason: 4
characters:
  - {name: Zit, self_loathing: 2, weariness: 1, more_than_human: "hacks anything, except printers", less_than_human: "cannot whisper, unless lying", connections: [Kayla, Coach Ruiz]}
  - {name: Moth, self_loathing: 3, weariness: 0, more_than_human: "fits in any locker, except when wet", less_than_human: "stares at lights, unless hugged", connections: [Devon, Miss Park]}
  - {name: Gunk, self_loathing: 1, weariness: 2, more_than_human: "eats anything, except salad", less_than_human: "smells awful, unless it snows", connections: [Lunch Lady Bev, Tyler]}
