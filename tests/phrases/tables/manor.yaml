game: master
master: {name: Countess Morvane, fear: 4}
reason: 3
characters:
  - name: Grimsby
    self_loathing: 2
    weariness: 1
    more_than_human: opens any lock, except while watched
    less_than_human: cannot run, unless carrying someone
    connections: [Rosalind, Parson Whitlock]
  - name: Odile
    self_loathing: 1
    weariness: 2
    more_than_human: mimics any voice, except on holy ground
    less_than_human: cannot bear light, unless it is a candle's
    connections: [Felix, Mother Agnes]
  - name: Ratchet
    self_loathing: 3
    weariness: 0
    more_than_human: climbs any wall, except in the rain
    less_than_human: drops whatever he holds, unless it is alive
    connections: [Clara, Constable Dunn]
  - name: Barnaby
    self_loathing: 0
    weariness: 3
    more_than_human: tracks any scent, except across water
    less_than_human: forgets every face, unless it has smiled at him
    connections: [Hattie, Old Silas]
