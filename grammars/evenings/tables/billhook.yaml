game: conscience
characters:
  - {name: Parson Tilly, noble_aspiration: to reconcile the parish, dark_desire: a quiet life}
  - {name: Jethro, noble_aspiration: to save the common, dark_desire: to ruin the squire}
  - {name: Widow Crake, noble_aspiration: to provide for her niece, dark_desire: to hoard}
