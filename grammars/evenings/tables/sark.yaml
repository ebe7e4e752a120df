game: conscience
characters:
  - {name: Doc Marlow, noble_aspiration: to save every patient, dark_desire: morphine}
  - {name: Juno, noble_aspiration: to tell the truth, dark_desire: fame}
  - {name: Deacon Tull, noble_aspiration: to shelter strangers, dark_desire: to punish}
