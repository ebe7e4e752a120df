game: master
master: {name: Baron Skarn, fear: 4}
reason: 5
characters:
  - name: Mungo
    self_loathing: 1
    weariness: 2
    more_than_human: hears everything, except prayers
    less_than_human: cannot run, unless chased
    connections: [Elspeth, Old Tam]
  - name: Nettle
    self_loathing: 2
    weariness: 1
    more_than_human: opens any lock, except in church
    less_than_human: cannot touch iron, unless gloved
    connections: [Davey, Mistress Reid]
  - name: Scab
    self_loathing: 1
    weariness: 2
    more_than_human: feels no cold, except at dawn
    less_than_human: stinks of the grave, unless wet
    connections: [Wee Isla, Hector]
