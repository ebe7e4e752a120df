game: master
master: {name: Laird Mordaunt, fear: 4}
reason: 5
characters:
  - {name: Shug, self_loathing: 2, weariness: 1, more_than_human: "feels no cold, except indoors", less_than_human: "cannot whisper, unless in kirk", connections: [Morag, Wee Eck]}
  - {name: Senga, self_loathing: 1, weariness: 0, more_than_human: "smells a lie, except her own", less_than_human: "cannot laugh, unless at a burial", connections: [Dougal, Mrs Baird]}
  - {name: Tam, self_loathing: 2, weariness: 1, more_than_human: "bends iron, except horseshoes", less_than_human: "fears sheep, unless shorn", connections: [Isla, Minister Gow]}
