game: master
master: {name: Professor Wyrm, fear: 4}
reason: 5
characters:
  - name: Dob
    self_loathing: 1
    weariness: 2
    more_than_human: sees in the dark, except underground
    less_than_human: cannot count, unless it is bones
    connections: [Megan, Dai Post]
  - name: Sallow
    self_loathing: 2
    weariness: 1
    more_than_human: mimics any voice, except her own mother's
    less_than_human: faints at singing, unless it is flat
    connections: [Mrs Pugh, Ianto]
  - name: Crake
    self_loathing: 2
    weariness: 1
    more_than_human: swims like an eel, except in holy water
    less_than_human: cannot cross a threshold, unless invited
    connections: [Bethan, Old Emrys]
