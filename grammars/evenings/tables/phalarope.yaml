game: conscience
characters:
  - {name: Deputy Cole, noble_aspiration: to keep the peace, dark_desire: to settle an old score}
  - {name: Loretta, noble_aspiration: to raise her brother right, dark_desire: to run off}
  - {name: Preacher Amos, noble_aspiration: to comfort the grieving, dark_desire: whiskey}
