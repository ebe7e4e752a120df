game: conscience
characters:
  - {name: Ingrid, noble_aspiration: to heal everybody, dark_desire: to be the boss}
  - {name: Mateo, noble_aspiration: to protect his sister, dark_desire: gold}
  - {name: Yuki, noble_aspiration: to tell the truth, dark_desire: to be safe}
