game: conscience
characters:
  - {name: Halvard, noble_aspiration: to keep the farm for his sons, dark_desire: to win the feud}
  - {name: Sunniva, noble_aspiration: to make peace, dark_desire: to leave the valley}
  - {name: Old Eskil, noble_aspiration: to speak the law truly, dark_desire: ale and praise}
