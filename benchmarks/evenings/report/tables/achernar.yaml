game: conscience
characters:
  - name: Marit Lund
    noble_aspiration: to keep the camp fed
    dark_desire: to be in charge
  - name: Teo
    noble_aspiration: to find his daughter
    dark_desire: to be left alone
  - name: Gus Whitlock
    noble_aspiration: to teach the children
    dark_desire: comfort
