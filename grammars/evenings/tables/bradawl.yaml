game: conscience
characters:
  - {name: Ranger Cole, noble_aspiration: to save the forest, dark_desire: to be rid of people}
  - {name: Dot, noble_aspiration: to keep the town employed, dark_desire: to be mayor for life}
  - {name: Wendell, noble_aspiration: to prove what he saw, dark_desire: to get on television}
