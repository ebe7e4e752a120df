game: conscience
characters:
  - {name: Warden Asha, noble_aspiration: to be fair to all wards, dark_desire: to favour her son}
  - {name: Bhaskar, noble_aspiration: to bring water to the town, dark_desire: commission}
  - {name: Miss Rodrigues, noble_aspiration: to expose corruption, dark_desire: to be proved right}
