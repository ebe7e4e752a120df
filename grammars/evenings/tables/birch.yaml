game: conscience
characters:
  - {name: Sparkle, noble_aspiration: to rescue every animal, dark_desire: to have all the sweets}
  - {name: Sir Chomp, noble_aspiration: to be a brave knight, dark_desire: to squash things}
  - {name: Moth, noble_aspiration: to find her mum, dark_desire: to be queen}
