game: master
master: {name: Lady Grimsby, fear: 5}
reason: 5
characters:
  - {name: Snot, self_loathing: 2, weariness: 1, more_than_human: squeezes through any gap except when full, less_than_human: smells awful unless it is snowing, connections: [Poppy, Mr. Bun]}
  - {name: Batty, self_loathing: 3, weariness: 0, more_than_human: flies except at noon, less_than_human: cannot whisper unless upside down, connections: [Granny Wool, Tom]}
  - {name: Clonk, self_loathing: 1, weariness: 2, more_than_human: is super strong except when wet, less_than_human: cannot count unless helped, connections: [Miss Apple, Rex]}
