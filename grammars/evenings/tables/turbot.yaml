game: master
master: {name: Madame Orlova, fear: 4}
reason: 3
characters:
  - {name: Pierrot, self_loathing: 2, weariness: 1, more_than_human: "climbs anything, except when watched", less_than_human: "cannot speak, unless in rhyme", connections: [Colette, Bruno]}
  - {name: Vesper, self_loathing: 3, weariness: 0, more_than_human: "sings anyone to sleep, except the grieving", less_than_human: "faints at mirrors, unless veiled", connections: [Anton, Sister Agathe]}
  - {name: Grub, self_loathing: 1, weariness: 2, more_than_human: "smells any secret, except in rain", less_than_human: "drops what he holds, unless it is alive", connections: [Mimi, Lazlo]}
