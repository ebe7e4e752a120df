game: master
master: {name: Lord Vane, fear: 4}
reason: 5
characters:
  - {name: Scab, self_loathing: 3, weariness: 0, more_than_human: "tracks any scent, except roses", less_than_human: "howls at music, unless gagged", connections: [Mina, the Miller]}
  - {name: Tallow, self_loathing: 2, weariness: 1, more_than_human: "takes any face, except the Master's", less_than_human: "melts near fire, unless it is a hearth of a friend", connections: [Josef, Aunt Berta]}
  - {name: Crow, self_loathing: 1, weariness: 2, more_than_human: "flies, except by day", less_than_human: "must pick up shiny things, unless hooded", connections: [Anka, Brother Paul]}
