game: conscience
characters:
  - {name: Ranger Flint, noble_aspiration: to guard the forest, dark_desire: to be boss}
  - {name: Zara, noble_aspiration: to find her brother, dark_desire: treasure}
  - {name: Wizard Pog, noble_aspiration: to cure the plague, dark_desire: to blow things up}
