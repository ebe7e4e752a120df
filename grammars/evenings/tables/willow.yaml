game: conscience
characters:
  - {name: Aoife, noble_aspiration: to mind the island's children, dark_desire: to be free of them all}
  - {name: Garda Breen, noble_aspiration: to find the truth, dark_desire: promotion}
  - {name: Old Tadhg, noble_aspiration: to make amends, dark_desire: the far field}
