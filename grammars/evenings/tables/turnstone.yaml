game: conscience
characters:
  - {name: Captain Ilse, noble_aspiration: to carry everyone to safety, dark_desire: to be obeyed}
  - {name: Joost, noble_aspiration: to be useful, dark_desire: profit}
  - {name: Marek, noble_aspiration: to forgive, dark_desire: to punish}
