game: master
master: {name: Madame Sucre, fear: 5}
reason: 6
characters:
  - {name: Praline, self_loathing: 1, weariness: 2, more_than_human: "sweetens anything, except tears", less_than_human: "melts, unless in shade", connections: [Kofi, Auntie Bea]}
  - {name: Gnash, self_loathing: 2, weariness: 1, more_than_human: "bites through anything, except toffee", less_than_human: "cannot smile, unless lying", connections: [Imani, Officer Tull]}
