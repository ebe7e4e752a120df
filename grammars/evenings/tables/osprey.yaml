game: master
master: {name: Madame Thibodeaux, fear: 3}
reason: 4
characters:
  - {name: Gumbo, self_loathing: 1, weariness: 2, more_than_human: "breathes underwater, except on Sundays", less_than_human: "cannot count, unless it is money", connections: [Odile, Deacon Ray]}
  - {name: Celeste, self_loathing: 2, weariness: 1, more_than_human: "opens any lock, except a church's", less_than_human: "cannot whisper, unless praying", connections: [Remy, Miss Pearl]}
  - {name: Lazare, self_loathing: 3, weariness: 0, more_than_human: "charms snakes, except in winter", less_than_human: "reeks of the grave, except in rain", connections: [Josette, Old Clovis]}
