game: conscience
characters:
  - name: Sir Aldric
    noble_aspiration: to keep his oath
    dark_desire: glory
  - name: Moth
    noble_aspiration: to free the bondsmen
    dark_desire: to take what glitters
  - name: Sister Yvaine
    noble_aspiration: to forgive
    dark_desire: to know forbidden things
