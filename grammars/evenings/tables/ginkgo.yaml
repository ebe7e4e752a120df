game: conscience
characters:
  - {name: Ren, noble_aspiration: to protect the village, dark_desire: to surpass his master}
  - {name: Lady Shion, noble_aspiration: to end the war, dark_desire: to never be powerless}
  - {name: Old Goma, noble_aspiration: to pass on the art, dark_desire: sake and sleep}
