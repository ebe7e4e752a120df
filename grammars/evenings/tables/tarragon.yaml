game: master
master: {name: Madam Rao, fear: 5}
reason: 6
characters:
  - {name: Chotu, self_loathing: 2, weariness: 1, more_than_human: outruns anything except uphill, less_than_human: cannot be remembered unless he sings, connections: [Lakshmi, Postman Das]}
  - {name: Kali, self_loathing: 3, weariness: 0, more_than_human: charms snakes except in rain, less_than_human: casts a terrifying shadow unless veiled, connections: [Ravi, Amma]}
  - {name: Bhola, self_loathing: 1, weariness: 2, more_than_human: lifts anything except when hungry, less_than_human: cannot lie unless whispering, connections: [Gita, Masterji]}
