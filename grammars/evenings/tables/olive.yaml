game: conscience
characters:
  - {name: Doctor Hale, noble_aspiration: to do no harm, dark_desire: to be proved right}
  - {name: Nell, noble_aspiration: to keep her promise, dark_desire: to go home}
