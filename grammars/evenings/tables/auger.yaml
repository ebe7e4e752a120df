game: conscience
characters:
  - {name: Ingrith, noble_aspiration: to get the party over the pass, dark_desire: to be first}
  - {name: Old Tam, noble_aspiration: to atone, dark_desire: to keep the gold}
  - {name: Selby, noble_aspiration: to tend the hurt, dark_desire: to be warm}
