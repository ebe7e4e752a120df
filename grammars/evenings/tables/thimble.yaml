game: conscience
characters:
  - {name: Madame Odile, noble_aspiration: to keep her seamstresses in work, dark_desire: to outshine her rival}
  - {name: Kenji, noble_aspiration: to honour his teacher, dark_desire: to sign his own name}
  - {name: Zofia, noble_aspiration: to send money home, dark_desire: to wear the dress}
