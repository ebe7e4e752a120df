game: conscience
characters:
  - {name: Sergeant Boone, noble_aspiration: to bring everyone home, dark_desire: to settle old scores}
  - {name: Doc Harlan, noble_aspiration: to save lives, dark_desire: laudanum}
  - {name: Lupe Ortega, noble_aspiration: to protect the settlers, dark_desire: to own the river}
