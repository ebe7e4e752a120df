game: master
master: {name: Lady Blackwater, fear: 4}
reason: 5
characters:
  - {name: Fintan, self_loathing: 2, weariness: 1, more_than_human: "breathes underwater, except in a well", less_than_human: "cannot cross a threshold, unless insulted", connections: [Bridie, Doctor Mulhern]}
  - {name: Nuala, self_loathing: 1, weariness: 0, more_than_human: "charms any dog, except a collie", less_than_human: "weeps always, unless at a funeral", connections: [Packie, Sister Agnes]}
  - {name: Scut, self_loathing: 2, weariness: 1, more_than_human: "outruns a horse, except uphill", less_than_human: "cannot keep a secret, unless drunk", connections: [Maeve, Con]}
