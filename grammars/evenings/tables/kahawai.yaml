game: master
master: {name: Lord Grimsby, fear: 3}
reason: 4
characters:
  - {name: Snot, self_loathing: 2, weariness: 1, more_than_human: "sticks to any wall, except a clean one", less_than_human: "sneezes when hiding, unless upside down", connections: [Rose, Billy]}
  - {name: Fang, self_loathing: 3, weariness: 0, more_than_human: "bites through anything, except vegetables", less_than_human: "scared of sheep, unless they are shorn", connections: [Lily, Joe]}
  - {name: Twig, self_loathing: 1, weariness: 2, more_than_human: "passes for a tree, except indoors", less_than_human: "cannot bend, unless watered", connections: [Aroha, Mister Webb]}
