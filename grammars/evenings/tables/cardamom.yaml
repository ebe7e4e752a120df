game: conscience
characters:
  - {name: Vera, noble_aspiration: to protect her agents, dark_desire: to run the Service}
  - {name: Lomax, noble_aspiration: to serve his country, dark_desire: drink and oblivion}
  - {name: Tibor, noble_aspiration: to free his sister, dark_desire: revenge}
