game: conscience
characters:
  - {name: Doctor Meera, noble_aspiration: to treat everyone alike, dark_desire: fame}
  - {name: Inspector Rao, noble_aspiration: to stay honest, dark_desire: promotion}
  - {name: Bunty, noble_aspiration: to support his sisters, dark_desire: easy money}
