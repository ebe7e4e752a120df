game: conscience
characters:
  - {name: Kestrel, noble_aspiration: to free the undercity, dark_desire: fame}
  - {name: Jin, noble_aspiration: to care for his sister, dark_desire: easy money}
  - {name: Nova, noble_aspiration: to tell the truth, dark_desire: to control people}
