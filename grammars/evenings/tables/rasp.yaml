game: conscience
characters:
  - {name: Detective Malone, noble_aspiration: to close the case clean, dark_desire: to cover his debts}
  - {name: Vivian, noble_aspiration: to clear her sister, dark_desire: to marry the money}
  - {name: Doc Sayer, noble_aspiration: to do no harm, dark_desire: morphine}
