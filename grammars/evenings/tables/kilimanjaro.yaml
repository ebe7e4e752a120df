game: master
master: {name: Chief Obsidian, fear: 4}
reason: 5
characters:
  - {name: Lantern, self_loathing: 2, weariness: 1, more_than_human: "sees spirits, except at market", less_than_human: "glows, unless ashamed", connections: [Ngozi, Pastor Femi]}
  - {name: Goat, self_loathing: 1, weariness: 2, more_than_human: "digests anything, except pepper", less_than_human: "bleats when lying, unless paid", connections: [Mama Bisi, Tunde]}
  - {name: Shadow, self_loathing: 1, weariness: 0, more_than_human: "follows anyone unseen, except at noon", less_than_human: "cannot greet elders, unless kneeling", connections: [Amaka, Baba Sule]}
