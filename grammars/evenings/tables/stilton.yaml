game: master
master: {name: Mr. Crowe, fear: 5}
reason: 6
characters:
  - {name: Hank, self_loathing: 2, weariness: 1, more_than_human: feels no pain except from fire, less_than_human: cannot read unless by candle, connections: [Darlene, Sheriff Boyd]}
  - {name: Junie, self_loathing: 3, weariness: 0, more_than_human: opens any lock except on Sundays, less_than_human: cannot smile unless it thunders, connections: [Earl, Miss Opal]}
  - {name: Slim, self_loathing: 1, weariness: 2, more_than_human: stretches to any length except in the cold, less_than_human: cannot stop talking unless fed, connections: [Ruby, Doc Hale]}
