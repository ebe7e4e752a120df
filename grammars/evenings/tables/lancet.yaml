game: conscience
characters:
  - {name: Mother Agnes, noble_aspiration: to guard the caravan, dark_desire: to be thanked}
  - {name: Farid, noble_aspiration: to deal fairly, dark_desire: to corner the salt}
  - {name: Little Jun, noble_aspiration: to find her brother, dark_desire: to steal}
