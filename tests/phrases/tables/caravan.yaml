game: conscience
characters:
  - {name: Captain Okoro, noble_aspiration: to bring everyone across alive, dark_desire: to be feared}
  - {name: Sister Beatrix, noble_aspiration: to shelter the outcast, dark_desire: to see her rivals humbled}
  - {name: Doctor Halim, noble_aspiration: to end the fever, dark_desire: fame}
  - {name: Pike, noble_aspiration: to buy his brother's freedom, dark_desire: to own the caravan}
