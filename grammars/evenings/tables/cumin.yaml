game: conscience
characters:
  - {name: Arjun, noble_aspiration: to get the passengers home, dark_desire: promotion}
  - {name: Meera, noble_aspiration: to care for the weak, dark_desire: money}
  - {name: Joseph, noble_aspiration: to tell the truth, dark_desire: comfort}
