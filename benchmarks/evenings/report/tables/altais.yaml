game: master
master: {name: Count Mordaunt, fear: 4}
reason: 5
characters:
  - name: Grub
    self_loathing: 2
    weariness: 1
    more_than_human: digs through anything, except flowerbeds
    less_than_human: cannot look up, unless it thunders
    connections: [Polly, Alf]
  - name: Mrs Stitch
    self_loathing: 1
    weariness: 2
    more_than_human: sews any wound, except her own
    less_than_human: cannot leave a mess, unless it is blood
    connections: [Vicar Tom, Nan]
  - name: Weasel
    self_loathing: 1
    weariness: 2
    more_than_human: fits through any gap, except a door
    less_than_human: steals spoons, unless watched
    connections: [Dot, Constable Webb]
