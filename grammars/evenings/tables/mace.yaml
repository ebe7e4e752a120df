game: master
master: {name: the Commodore, fear: 5}
reason: 6
characters:
  - {name: Bilge, self_loathing: 2, weariness: 1, more_than_human: breathes water except fresh, less_than_human: cannot walk straight unless afloat, connections: [Maggie, Father Tom]}
  - {name: Limpet, self_loathing: 3, weariness: 0, more_than_human: clings to anything except glass, less_than_human: cannot let go unless asked nicely, connections: [Col, Aunt Bev]}
  - {name: Wrack, self_loathing: 1, weariness: 2, more_than_human: calls up fog except at noon, less_than_human: drips constantly unless by a fire, connections: [Sadie, Lew]}
