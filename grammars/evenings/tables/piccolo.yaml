game: master
master: {name: Mother Tallow, fear: 5}
reason: 6
characters:
  - {name: Grub, self_loathing: 1, weariness: 2, more_than_human: "digs like a mole, except in clay", less_than_human: "is blind, unless underground", connections: [Ansa, Reeve Holm]}
  - {name: Nettle, self_loathing: 2, weariness: 1, more_than_human: "cures any fever, except her own", less_than_human: "stings to touch, unless gloved", connections: [Ebbe, Karin]}
  - {name: Sump, self_loathing: 1, weariness: 2, more_than_human: "breathes water, except holy water", less_than_human: "drips, unless asleep", connections: [Lasse, Widow Brun]}
