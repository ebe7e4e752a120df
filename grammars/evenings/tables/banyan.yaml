game: conscience
characters:
  - {name: Kavya, noble_aspiration: to expose the fraud, dark_desire: to be famous}
  - {name: Inspector Rao, noble_aspiration: to stay clean, dark_desire: a Delhi posting}
  - {name: Bunty, noble_aspiration: to clear his father's debt, dark_desire: to live like a star}
  - {name: Farida, noble_aspiration: to save the tenants, dark_desire: to own the building}
