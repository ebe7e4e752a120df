game: conscience
characters:
  - {name: Sergeant Boone, noble_aspiration: to bring everyone home, dark_desire: glory}
  - {name: Pilot Nkemi, noble_aspiration: to keep her word, dark_desire: to run away}
  - {name: Cook Farrow, noble_aspiration: to feed the crew, dark_desire: to hoard}
