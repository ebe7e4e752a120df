game: conscience
characters:
  - {name: Dale, noble_aspiration: to keep the town alive, dark_desire: to be the big man}
  - {name: Shona, noble_aspiration: to look after her brother, dark_desire: to get out at any cost}
  - {name: Pastor Kim, noble_aspiration: to forgive, dark_desire: to be proved right}
