game: conscience
characters:
  - {name: Abbess Maren, noble_aspiration: to preserve the library, dark_desire: to be obeyed}
  - {name: Fenwick, noble_aspiration: to credit his sources, dark_desire: to steal the discovery}
  - {name: Sister Ottilie, noble_aspiration: to shelter strangers, dark_desire: comfort}
