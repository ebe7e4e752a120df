game: conscience
characters:
  - {name: Skipper Baird, noble_aspiration: to bring the crew home, dark_desire: to land the biggest catch}
  - {name: Morag, noble_aspiration: to tell the truth, dark_desire: to own the boat}
  - {name: Fergus, noble_aspiration: to protect the weak, dark_desire: drink}
