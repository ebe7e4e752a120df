game: conscience
characters:
  - {name: Commodore Finch, noble_aspiration: to bring the truth home, dark_desire: to name everything after himself}
  - {name: Doctor Lusk, noble_aspiration: to protect the islanders, dark_desire: specimens}
  - {name: Midshipman Rook, noble_aspiration: to be brave, dark_desire: to be spared}
