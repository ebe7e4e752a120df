game: conscience
characters:
  - {name: Chief Haldane, noble_aspiration: to keep the station alive, dark_desire: never to be blamed}
  - {name: Noor, noble_aspiration: to report honestly, dark_desire: promotion}
  - {name: Petrakis, noble_aspiration: to protect the apprentice, dark_desire: to get home}
