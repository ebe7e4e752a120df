game: conscience
characters:
  - {name: Lucrezia, noble_aspiration: to end the vendetta, dark_desire: to be adored}
  - {name: Don Ottavio, noble_aspiration: to restore his house, dark_desire: vengeance}
  - {name: Fra Benedetto, noble_aspiration: to save souls, dark_desire: a cardinal's hat}
  - {name: Pia, noble_aspiration: to stay loyal, dark_desire: her mistress's place}
