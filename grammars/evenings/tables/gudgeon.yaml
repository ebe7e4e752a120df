game: master
master: {name: Baron Holt, fear: 3}
reason: 4
characters:
  - {name: Sprocket, self_loathing: 1, weariness: 2, more_than_human: "opens any lock, except in church", less_than_human: "cannot run, unless chased by dogs", connections: [Ada, Old Piet]}
  - {name: Mole, self_loathing: 2, weariness: 1, more_than_human: "digs through anything, except ice", less_than_human: "blind, unless by candlelight", connections: [Rosa, Deacon Finch]}
  - {name: Tallow, self_loathing: 3, weariness: 0, more_than_human: "mimics any voice, except a child's", less_than_human: "melts near fire, unless weeping", connections: [Jonas, Hedda]}
