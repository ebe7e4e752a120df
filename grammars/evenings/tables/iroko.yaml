game: conscience
characters:
  - {name: Chief Adaeze, noble_aspiration: to build the clinic, dark_desire: to be governor}
  - {name: Pastor Femi, noble_aspiration: to feed the poor, dark_desire: a private jet}
  - {name: Tunde, noble_aspiration: to send his sister to school, dark_desire: fast money}
