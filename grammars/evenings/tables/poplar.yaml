game: conscience
characters:
  - {name: Sal, noble_aspiration: to keep the crew alive, dark_desire: one big score}
  - {name: Dee, noble_aspiration: to pay back the widow, dark_desire: to get even}
  - {name: Father Mick, noble_aspiration: to go straight, dark_desire: the action}
  - {name: Lenny, noble_aspiration: to be trusted, dark_desire: to save his own skin}
  - {name: Ruthie, noble_aspiration: to protect her kid, dark_desire: diamonds}
