game: master
master: {name: The Founder, fear: 3}
reason: 4
characters:
  - {name: Kevin, self_loathing: 2, weariness: 1, more_than_human: "never sleeps, except in meetings", less_than_human: "cannot say no, unless in writing", connections: [Rosa, Mr. Kim]}
  - {name: Unit Nine, self_loathing: 3, weariness: 0, more_than_human: "opens any computer, except printers", less_than_human: "freezes on stairs, unless carried", connections: [Maya, Gus]}
  - {name: Brynn, self_loathing: 2, weariness: 1, more_than_human: "sells anything, except to children", less_than_human: "has no reflection, unless ashamed", connections: [Dale, Aunt Carol]}
