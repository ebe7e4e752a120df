game: conscience
characters:
  - {name: Sir Osric, noble_aspiration: to defend the helpless, dark_desire: glory}
  - {name: Mother Agathe, noble_aspiration: mercy, dark_desire: to be abbess}
  - {name: Pip, noble_aspiration: loyalty, dark_desire: a full belly}
