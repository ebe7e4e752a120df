game: conscience
characters:
  - {name: Judge Whitlock, noble_aspiration: to see justice done, dark_desire: a seat on the high court}
  - {name: Amara, noble_aspiration: to defend the friendless, dark_desire: to win at any price}
  - {name: Clerk Dobbs, noble_aspiration: to keep honest records, dark_desire: to be noticed}
