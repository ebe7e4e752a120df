game: conscience
characters:
  - {name: Nadia, noble_aspiration: to save the restaurant, dark_desire: fame}
  - {name: Gus, noble_aspiration: to protect the staff, dark_desire: easy money}
  - {name: Theo, noble_aspiration: to cook honestly, dark_desire: to humiliate his rival}
