game: conscience
characters:
  - {name: Zed, noble_aspiration: to protect the new kid, dark_desire: clout}
  - {name: Marisol, noble_aspiration: to get the scholarship honestly, dark_desire: to ruin Paige}
  - {name: Theo, noble_aspiration: to be a real friend, dark_desire: to never get caught}
