game: master
master: {name: the Director, fear: 4}
reason: 5
characters:
  - name: Unit Nine
    self_loathing: 1
    weariness: 2
    more_than_human: lifts any load, except a child
    less_than_human: cannot improvise, unless damaged
    connections: [Wanda, Old Pete]
  - name: Fenn
    self_loathing: 2
    weariness: 1
    more_than_human: reads any file, except her own
    less_than_human: cannot be remembered, unless she bleeds
    connections: [Carl, Mrs Ito]
  - name: Orderly
    self_loathing: 1
    weariness: 2
    more_than_human: calms anyone, except the grieving
    less_than_human: cannot go outside, unless in white
    connections: [Beth, Sam]
