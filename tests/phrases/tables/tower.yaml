game: master
master: {name: Countess Morvane, fear: 4}
reason: 3
characters:
  - name: Grub
    self_loathing: 2
    weariness: 1
    more_than_human: digs through anything, except holy ground
    less_than_human: is blind, unless by candlelight
    connections: [Annika, Miller Brandt]
  - name: Ottilie
    self_loathing: 1
    weariness: 2
    more_than_human: mimics any voice, except the Master's
    less_than_human: cannot cross a threshold, unless invited
    connections: [Caspar, Mother Ludmila]
  - name: Old Nettle
    self_loathing: 0
    weariness: 3
    more_than_human: smells any lie, except in the rain
    less_than_human: can barely walk, unless carrying something
    connections: [Rosa, Constable Dorn]
  - name: Barnabas
    self_loathing: 3
    weariness: 0
    more_than_human: climbs any wall, except when watched
    less_than_human: breaks whatever he holds, unless it is alive
    connections: [Elke, Little Emil]
