game: conscience
characters:
  - name: Ranger Cole
    noble_aspiration: to leave nobody behind
    dark_desire: to be right
  - name: Dr Amaya
    noble_aspiration: to tell the world the truth
    dark_desire: the prize
  - name: Pilot Sven
    noble_aspiration: to get home to his wife
    dark_desire: to save his own skin
