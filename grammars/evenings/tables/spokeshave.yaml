game: conscience
characters:
  - {name: Coach Varga, noble_aspiration: to look after his players, dark_desire: one last trophy}
  - {name: Tiago, noble_aspiration: to lift his neighbourhood, dark_desire: a big transfer}
  - {name: Bea, noble_aspiration: to heal honestly, dark_desire: to be needed}
