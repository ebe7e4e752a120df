game: master
master: {name: Baroness Krell, fear: 3}
reason: 5
characters:
  - {name: Snivel, self_loathing: 2, weariness: 1, more_than_human: "climbs anything, except in rain", less_than_human: "shrieks at bells, unless held", connections: [Marta, Old Piet]}
  - {name: Grub, self_loathing: 1, weariness: 2, more_than_human: "smells any secret, except near onions", less_than_human: "cannot open doors, unless invited", connections: [Hanne, Jost]}
  - {name: Moth, self_loathing: 3, weariness: 0, more_than_human: "sees in the dark, except at full moon", less_than_human: "cannot whisper, unless in church", connections: [Ilse, Bruno]}
