game: conscience
characters:
  - {name: Sergeant Doyle, noble_aspiration: to bring everyone out alive, dark_desire: to be obeyed}
  - {name: Sister Agnes, noble_aspiration: to comfort the dying, dark_desire: to punish the owners}
  - {name: Silas Crowe, noble_aspiration: to clear his father's name, dark_desire: to own the seam}
  - {name: Pip, noble_aspiration: to support her family, dark_desire: to run away rich}
