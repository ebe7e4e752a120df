game: conscience
characters:
  - {name: Sister Brid, noble_aspiration: to shelter refugees, dark_desire: to be obeyed}
  - {name: Anton, noble_aspiration: to keep his family safe, dark_desire: profit}
  - {name: Lise, noble_aspiration: to print the truth, dark_desire: to be a martyr}
