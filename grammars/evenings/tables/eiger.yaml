game: master
master: {name: Professor Krantz, fear: 4}
reason: 5
characters:
  - {name: Nib, self_loathing: 1, weariness: 2, more_than_human: "forges any hand, except a loving one", less_than_human: "apologises constantly, unless guilty", connections: [Lotte, Porter Huber]}
  - {name: Ash, self_loathing: 2, weariness: 1, more_than_human: "cannot be burned, except by tea", less_than_human: "sheds soot, unless asleep", connections: [Emil, Frau Adler]}
  - {name: Footnote, self_loathing: 1, weariness: 0, more_than_human: "goes unnoticed, except by dogs", less_than_human: "cannot finish a sentence, unless interrupted", connections: [Klara, Otto]}
