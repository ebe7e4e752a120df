game: conscience
characters:
  - {name: Sheriff Amos, noble_aspiration: to keep the peace, dark_desire: an easy life}
  - {name: Belle, noble_aspiration: to build a school, dark_desire: to ruin her sister}
  - {name: Dusty, noble_aspiration: to go straight, dark_desire: other men's horses}
