game: conscience
characters:
  - {name: Nurse Annelie, noble_aspiration: to ease suffering, dark_desire: to be indispensable}
  - {name: Oom Kobus, noble_aspiration: to be a good neighbour, dark_desire: to have all the land}
  - {name: Sipho, noble_aspiration: fairness, dark_desire: to win at any cost}
