game: conscience
characters:
  - {name: Ray, noble_aspiration: to keep the kid out of jail, dark_desire: one last big score}
  - {name: Dolores, noble_aspiration: to pay for her mother, dark_desire: control}
  - {name: Mickey, noble_aspiration: loyalty, dark_desire: to be feared}
