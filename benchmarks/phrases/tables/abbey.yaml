game: master
master: {name: Abbot Malvern, fear: 4}
reason: 3
characters:
  - name: Grub
    self_loathing: 2
    weariness: 1
    more_than_human: digs through anything, except holy ground
    less_than_human: is blind, except by candlelight
    connections: [Rosalind, Old Matthias]
  - name: Ursula
    self_loathing: 1
    weariness: 2
    more_than_human: mimics any voice, except a child's
    less_than_human: cannot cross a threshold, unless invited
    connections: [Peter, Mother Hilda]
  - name: Tallow
    self_loathing: 3
    weariness: 0
    more_than_human: slips through any gap, except in the cold
    less_than_human: faints at blood, unless it is his own
    connections: [Annika, Constable Brandt]
  - name: Mordecai
    self_loathing: 0
    weariness: 3
    more_than_human: climbs any wall, except while bells ring
    less_than_human: drops what he carries, unless it is alive
    connections: [Elsa, Jonas]
