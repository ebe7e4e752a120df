game: conscience
characters:
  - name: Skipper Rewi
    noble_aspiration: to look after his crew
    dark_desire: to beat his brother
  - name: Hana
    noble_aspiration: to guard the reef
    dark_desire: to be paid what she is owed
  - name: Lofty
    noble_aspiration: to tell the truth
    dark_desire: to be liked
  - name: Cookie
    noble_aspiration: to make peace
    dark_desire: to dodge blame
