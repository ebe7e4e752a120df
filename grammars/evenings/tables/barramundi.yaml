game: conscience
characters:
  - {name: Captain Rusk, noble_aspiration: to keep the crew alive, dark_desire: to never be blamed}
  - {name: Tess, noble_aspiration: to repay her debts, dark_desire: to have the pearl}
  - {name: Padre Olo, noble_aspiration: to forgive, dark_desire: comfort}
