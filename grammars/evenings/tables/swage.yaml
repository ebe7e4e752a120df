game: conscience
characters:
  - {name: Sergeant Voss, noble_aspiration: to get the squad out, dark_desire: a medal}
  - {name: Okafor, noble_aspiration: to spare civilians, dark_desire: payback}
  - {name: Lindqvist, noble_aspiration: to keep his word, dark_desire: to desert}
