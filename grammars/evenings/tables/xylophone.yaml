game: master
master: {name: Queen Mab, fear: 5}
reason: 6
characters:
  - {name: Thistle, self_loathing: 1, weariness: 2, more_than_human: "flies, except indoors", less_than_human: "cannot say thanks, unless bleeding", connections: [Ollie, Miss Kaur]}
  - {name: Toad, self_loathing: 2, weariness: 1, more_than_human: "swallows anything, except vegetables", less_than_human: "croaks when lying, unless underwater", connections: [Freya, Grandad Len]}
