game: conscience
characters:
  - {name: Sir Rollo, noble_aspiration: to defend the village, dark_desire: to be famous}
  - {name: Fern, noble_aspiration: to heal the forest, dark_desire: to get even}
  - {name: Pip, noble_aspiration: to help his mom, dark_desire: to steal shiny things}
