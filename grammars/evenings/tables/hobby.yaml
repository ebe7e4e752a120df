game: conscience
characters:
  - {name: Sergeant Hemi, noble_aspiration: to look after the town, dark_desire: an easy life}
  - {name: Bridie, noble_aspiration: to keep her word, dark_desire: gold}
  - {name: Lachlan, noble_aspiration: to make amends, dark_desire: to be feared}
