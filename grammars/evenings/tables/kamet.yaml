game: master
master: {name: Zamindar Rai, fear: 4}
reason: 4
characters:
  - {name: Bhola, self_loathing: 1, weariness: 2, more_than_human: "carries any load, except across water", less_than_human: "forgets names, unless rhymed", connections: [Meena, Masterji]}
  - {name: Chhaya, self_loathing: 2, weariness: 0, more_than_human: "walks through walls, except whitewashed ones", less_than_human: "cannot speak by day, unless indoors", connections: [Postman Das, Amma]}
  - {name: Kallu, self_loathing: 2, weariness: 1, more_than_human: "talks with crows, except at noon", less_than_human: "always hungry, unless fasting", connections: [Gauri, Hakim Sahib]}
