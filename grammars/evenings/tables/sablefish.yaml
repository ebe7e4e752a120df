game: conscience
characters:
  - {name: Frankie, noble_aspiration: to go straight for her kid, dark_desire: one last big score}
  - {name: Deacon, noble_aspiration: to never hurt anyone again, dark_desire: to be feared}
  - {name: Lucky, noble_aspiration: to stand by the crew, dark_desire: to gamble it all}
