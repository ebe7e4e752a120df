game: master
master: {name: Mother Vesper, fear: 4}
reason: 5
characters:
  - name: Tick
    self_loathing: 1
    weariness: 2
    more_than_human: fixes any machine, except clocks
    less_than_human: cannot whisper, unless lying
    connections: [Rosa, Deacon Lyle]
  - name: Husk
    self_loathing: 2
    weariness: 1
    more_than_human: passes for anyone, except in mirrors
    less_than_human: cannot eat, unless fed
    connections: [Marcus, Miss Odile]
  - name: Lantern
    self_loathing: 1
    weariness: 2
    more_than_human: finds anyone, except the happy
    less_than_human: casts no shadow, unless afraid
    connections: [Junie, Sheriff Boone]
