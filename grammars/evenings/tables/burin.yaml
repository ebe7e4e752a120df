game: conscience
characters:
  - {name: Doctor Imre, noble_aspiration: to cure the village, dark_desire: to be famous}
  - {name: Yuna, noble_aspiration: to protect her pupils, dark_desire: to escape alone}
  - {name: Tadeo, noble_aspiration: to repay his debts, dark_desire: to take the mill}
