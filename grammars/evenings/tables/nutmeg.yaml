game: conscience
characters:
  - {name: Captain Biscuit, noble_aspiration: to protect the small animals, dark_desire: to eat everything}
  - {name: Luna, noble_aspiration: to be a good friend, dark_desire: to be queen}
  - {name: Zoom, noble_aspiration: to rescue people, dark_desire: to always win}
