game: conscience
characters:
  - {name: Commander Vale, noble_aspiration: to get the colonists there safely, dark_desire: total control}
  - {name: Ixchel, noble_aspiration: to preserve all life, dark_desire: to be proved right}
  - {name: Dobbs, noble_aspiration: to look after his friends, dark_desire: to save his own skin}
  - {name: Sunny, noble_aspiration: to keep hope alive, dark_desire: to be loved best}
