game: conscience
characters:
  - {name: Shazza, noble_aspiration: to save the farm, dark_desire: to get to the city}
  - {name: Davo, noble_aspiration: to look after his mates, dark_desire: cold beer and no work}
  - {name: Constable Nguyen, noble_aspiration: to keep the town alive, dark_desire: to be a hero on the telly}
