game: conscience
characters:
  - {name: Captain Merle, noble_aspiration: to free the prisoners, dark_desire: to be feared}
  - {name: Boysie, noble_aspiration: to mind his old mother, dark_desire: rum and dice}
  - {name: Sister Inez, noble_aspiration: to nurse the sick, dark_desire: the Governor's gold}
  - {name: Pip, noble_aspiration: to be brave, dark_desire: to be captain}
