game: master
master: {name: Chairman Kurogane, fear: 4}
reason: 4
characters:
  - {name: Stapler, self_loathing: 2, weariness: 1, more_than_human: "never sleeps, except on trains", less_than_human: "cannot leave a room first, unless drunk", connections: [Yumi, Mister Oda]}
  - {name: Temp, self_loathing: 1, weariness: 0, more_than_human: "passes any gate, except her own", less_than_human: "has no face, unless photographed", connections: [Kenji, Grandma Sato]}
  - {name: Fax, self_loathing: 2, weariness: 1, more_than_human: "travels down wires, except in storms", less_than_human: "screeches, unless bowing", connections: [Haru, Nurse Aoki]}
