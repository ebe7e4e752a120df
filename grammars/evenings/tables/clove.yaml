game: conscience
characters:
  - {name: Reed, noble_aspiration: to bring the crew home, dark_desire: glory}
  - {name: Okafor, noble_aspiration: to do no harm, dark_desire: to survive}
  - {name: Pia, noble_aspiration: to keep her word, dark_desire: to get rich}
