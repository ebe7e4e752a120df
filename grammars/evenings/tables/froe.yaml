game: conscience
characters:
  - {name: Jax, noble_aspiration: to keep the band together, dark_desire: a solo deal}
  - {name: Marisol, noble_aspiration: to write something true, dark_desire: to be adored}
  - {name: Big Lou, noble_aspiration: to stay sober, dark_desire: to get even}
