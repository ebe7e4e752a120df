game: master
master: {name: the Director, fear: 5}
reason: 6
characters:
  - {name: Prompt, self_loathing: 2, weariness: 1, more_than_human: knows what anyone will say except in song, less_than_human: cannot speak first unless in the dark, connections: [Nell, Mr. Abbot]}
  - {name: Gauze, self_loathing: 3, weariness: 0, more_than_human: can pass for anyone except in mirrors, less_than_human: has no face unless painted, connections: [Daniel, Ivy]}
  - {name: Sandbag, self_loathing: 1, weariness: 2, more_than_human: survives any fall except onto flowers, less_than_human: is dreadfully slow unless applauded, connections: [Rose, Constable Pike]}
