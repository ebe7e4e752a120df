game: conscience
characters:
  - {name: Hilda Crouch, noble_aspiration: to keep the village fed, dark_desire: to be thought grand}
  - {name: Sergeant Platt, noble_aspiration: to protect the evacuees, dark_desire: a quiet life}
  - {name: Norris, noble_aspiration: to make his mother proud, dark_desire: easy money}
