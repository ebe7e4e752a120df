game: master
master: {name: Principal Graves, fear: 5}
reason: 6
characters:
  - {name: Scab, self_loathing: 1, weariness: 2, more_than_human: "fits through any vent, except in summer", less_than_human: "cannot whisper, unless hiding", connections: [Priya, Coach Dunn]}
  - {name: Noodle, self_loathing: 2, weariness: 1, more_than_human: "copies any voice, except his own mother", less_than_human: "drops things, unless stolen", connections: [Marcus, Nurse Oyelaran]}
  - {name: Moth, self_loathing: 1, weariness: 2, more_than_human: "is never noticed, except by dogs", less_than_human: "stares at lights, unless touched", connections: [Jade, Benny]}
