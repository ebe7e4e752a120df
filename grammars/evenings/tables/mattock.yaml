game: conscience
characters:
  - {name: Shaz, noble_aspiration: to keep the town watered, dark_desire: to run the place}
  - {name: Deacon, noble_aspiration: to keep the peace, dark_desire: to be left alone}
  - {name: Bluey, noble_aspiration: to find his daughter, dark_desire: petrol}
