game: conscience
characters:
  - {name: Sir Gareth, noble_aspiration: to shield the weak, dark_desire: glory}
  - {name: Yara, noble_aspiration: to heal the forest, dark_desire: to punish the city}
  - {name: Fitch, noble_aspiration: to be a true friend, dark_desire: to steal everything}
