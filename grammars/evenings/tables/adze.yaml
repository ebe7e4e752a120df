game: conscience
characters:
  - {name: Captain Orla, noble_aspiration: to bring the crew home, dark_desire: to own the boat}
  - {name: Dunphy, noble_aspiration: to look after his brother, dark_desire: easy money}
  - {name: Pilar, noble_aspiration: to tell the truth, dark_desire: to be feared}
