game: conscience
characters:
  - {name: Ranger Koski, noble_aspiration: to guard the forest, dark_desire: to be rid of people}
  - {name: Carol Ann, noble_aspiration: to look after the neighbors, dark_desire: to win the bake-off}
  - {name: Duane, noble_aspiration: to be a good grandpa, dark_desire: the record walleye}
