game: conscience
characters:
  - {name: Pastor Femi, noble_aspiration: to shelter the poor, dark_desire: a private jet}
  - {name: Ngozi, noble_aspiration: to expose corruption, dark_desire: to humiliate her rival}
  - {name: Tunde, noble_aspiration: to repay his mother, dark_desire: to leave and never look back}
