game: master
master: {name: Baron Skeete, fear: 3}
reason: 4
characters:
  - {name: Boysie, self_loathing: 2, weariness: 1, more_than_human: "climbs anything, except coconut trees", less_than_human: "must count spilled rice, unless it is cooked", connections: [Tantie Merle, Indra]}
  - {name: Zelda, self_loathing: 3, weariness: 0, more_than_human: "flies as a ball of fire, except over salt", less_than_human: "cannot enter a house, unless backwards", connections: [Carlyle, Ma Popo]}
  - {name: Crapaud, self_loathing: 1, weariness: 2, more_than_human: "swallows anything, except pepper", less_than_human: "only croaks, unless he has had rum", connections: [Yvonne, Teacher Joe]}
