game: conscience
characters:
  - {name: Commander Okafor, noble_aspiration: to lose nobody, dark_desire: total control}
  - {name: Juno, noble_aspiration: to save the seed vault, dark_desire: to go home first}
  - {name: Dex, noble_aspiration: to be trusted, dark_desire: payback}
