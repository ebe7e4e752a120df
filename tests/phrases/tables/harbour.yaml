game: conscience
characters:
  - {name: Captain Holloway, noble_aspiration: to bring every sailor home, dark_desire: to rule the port}
  - {name: Sister Beatrix, noble_aspiration: to shelter the widows, dark_desire: to see her rivals shamed}
  - {name: Jonah Pike, noble_aspiration: to clear his father's name, dark_desire: easy money}
  - {name: Nell, noble_aspiration: to keep the lighthouse burning, dark_desire: to be feared}
