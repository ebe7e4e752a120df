game: conscience
characters:
  - {name: Captain Imre, noble_aspiration: to free the city, dark_desire: a crown}
  - {name: Sister Oda, noble_aspiration: to protect the children, dark_desire: to be thanked}
  - {name: Lark, noble_aspiration: to repay his debts, dark_desire: one last wager}
