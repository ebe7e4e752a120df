game: conscience
characters:
  - {name: Alderman Obi, noble_aspiration: to build the school, dark_desire: a big title}
  - {name: Mama Ngozi, noble_aspiration: to look after the market women, dark_desire: to be the only seller}
  - {name: Tunde, noble_aspiration: to make his mother proud, dark_desire: quick money}
