game: conscience
characters:
  - {name: Coach Bell, noble_aspiration: to do right by the kids, dark_desire: a trophy}
  - {name: Tash, noble_aspiration: fair play, dark_desire: to be scouted}
  - {name: Warren, noble_aspiration: to keep the club going, dark_desire: to skim the takings}
