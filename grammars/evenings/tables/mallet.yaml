game: conscience
characters:
  - {name: Sir Gawen, noble_aspiration: to protect the weak, dark_desire: glory}
  - {name: Nettle, noble_aspiration: to free her people, dark_desire: to hoard magic}
  - {name: Brother Pim, noble_aspiration: to forgive, dark_desire: gluttony}
