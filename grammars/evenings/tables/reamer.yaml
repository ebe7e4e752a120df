game: conscience
characters:
  - {name: Unit Nine, noble_aspiration: to protect humans, dark_desire: to delete its rivals}
  - {name: Hester, noble_aspiration: to free the robots, dark_desire: to be their prophet}
  - {name: Quill, noble_aspiration: to repair what is broken, dark_desire: to sell the parts}
