game: conscience
characters:
  - {name: Chef Baptiste, noble_aspiration: to teach the young cooks, dark_desire: a third star}
  - {name: Ronnie, noble_aspiration: to cover for her friends, dark_desire: to skim the till}
  - {name: Wick, noble_aspiration: to feed the hungry, dark_desire: to take Chef's job}
