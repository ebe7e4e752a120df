game: master
master: {name: Captain Grimbeard, fear: 4}
reason: 5
characters:
  - {name: Barnacle, self_loathing: 1, weariness: 0, more_than_human: "sticks to anything, except soap", less_than_human: "walks sideways, unless hopping", connections: [Polly, Mister Crumb]}
  - {name: Fang, self_loathing: 2, weariness: 1, more_than_human: "bites through chains, except gold ones", less_than_human: "scared of parrots, unless they are asleep", connections: [Little Sam, Queenie]}
  - {name: Mop, self_loathing: 1, weariness: 2, more_than_human: "hears a whisper a mile off, except in rain", less_than_human: "sneezes when hiding, unless upside down", connections: [Auntie Pearl, Fisher Joe]}
