game: conscience
characters:
  - {name: Inspector Rao, noble_aspiration: justice for the poor, dark_desire: promotion}
  - {name: Meera, noble_aspiration: to protect her brother, dark_desire: to humiliate her rivals}
  - {name: Banerjee, noble_aspiration: to print the truth, dark_desire: to be rich}
