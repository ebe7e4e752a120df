game: conscience
characters:
  - {name: Miss Odette, noble_aspiration: to hold the family together, dark_desire: to get the house}
  - {name: Deacon Boyd, noble_aspiration: to shepherd his flock, dark_desire: to hide his debts}
  - {name: Junie, noble_aspiration: to do right by Grandmama, dark_desire: to get out of town}
