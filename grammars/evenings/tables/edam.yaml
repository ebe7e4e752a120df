game: master
master: {name: Count Orlo, fear: 5}
reason: 6
characters:
  - {name: Grub, self_loathing: 2, weariness: 1, more_than_human: digs through anything except holy ground, less_than_human: cannot see unless underground, connections: [Sofie, Karel]}
  - {name: Wisp, self_loathing: 3, weariness: 0, more_than_human: puts anyone to sleep except the guilty, less_than_human: cannot lift things unless it is night, connections: [Joris, Oma Lena]}
  - {name: Hob, self_loathing: 1, weariness: 2, more_than_human: is fireproof except when crying, less_than_human: cannot cross water unless carried, connections: [Mina, Baker Smit]}
