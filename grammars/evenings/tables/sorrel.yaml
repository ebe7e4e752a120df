game: master
master: {name: Mother Agathe, fear: 5}
reason: 6
characters:
  - {name: Tallow, self_loathing: 2, weariness: 1, more_than_human: can melt through bars except in winter, less_than_human: cannot bear heat unless praying, connections: [Marie, Old Luc]}
  - {name: Rook, self_loathing: 3, weariness: 0, more_than_human: hears every whisper except near water, less_than_human: can only croak unless holding silver, connections: [Colette, Henri]}
  - {name: Thimble, self_loathing: 1, weariness: 2, more_than_human: sews anything shut except eyes, less_than_human: is too small to be noticed unless on a table, connections: [Jules, Madame Roy]}
