game: conscience
characters:
  - {name: Sir Aymer, noble_aspiration: to honour his oath, dark_desire: glory}
  - {name: Quill, noble_aspiration: to preserve knowledge, dark_desire: forbidden power}
  - {name: Bettany, noble_aspiration: to free the serfs, dark_desire: to see nobles hang}
  - {name: Tuck, noble_aspiration: to keep the peace, dark_desire: comfort}
