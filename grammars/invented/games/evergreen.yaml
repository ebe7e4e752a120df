title: Evergreen
about: "The forest swallowed the cities in one summer, and the survivors walk beneath it looking for open sky."
tracks:
  food: {start: 3, min: 0, max: 6}
  green: {start: 0, min: 0, max: 6}
moves:
  forage:
    about: "A character searches for something to eat."
    examples:
      - "I forage."
      - "I'll do some foraging while it's light."
      - "We're low on food, so I go looking."
      - "I poke through the roots in the old supermarket for tins that haven't burst."
      - "There's plums growing out of that bus, give me your hat."
      - "I turn over keyboards in the drowned office, collecting snails for the pot."
      - "Up on the flyover I rob a few pigeon nests of their eggs."
      - "These mushrooms look like the safe kind, so I fill both pockets."
    do:
      - {add: 2, track: food, of: who}
      - {add: 1, track: green, of: who}
    say: "{who} forages."
  prune:
    about: "A character cuts the growth out of {other}."
    examples:
      - "I prune {other}."
      - "Shirt off, {other}, you need pruning."
      - "Let's get {other}'s green down before bed."
      - "I boil the tweezers and draw a long white root from {other}'s heel."
      - "Bite on this, {other}, there's a bud behind your ear and it's coming out."
      - "With a razor I scrape the moss from between {other}'s shoulder blades."
      - "I snip the shoots along {other}'s arm and rub salt in the holes."
      - "Hold still, {other}, if I miss a single leaf it'll be back by morning."
    do:
      - {add: -2, track: green, of: other}
    say: "{who} prunes {other}."
  listen:
    about: "A character opens her mind to the forest."
    examples:
      - "I listen."
      - "I'm going to listen to the trees, I know, I know."
      - "I'll take a green to hear what the forest says."
      - "I lay my cheek against the oak and let its slow thoughts in."
      - "Barefoot in the soil, I wait until I can feel what the roots feel."
      - "All right, you great weed, I'm here, tell me where the river went."
      - "I breathe the pollen deep and stop fighting the voices."
      - "I let a vine curl round my finger and show me who passed this way."
    do:
      - {add: 1, track: green, of: who}
    say: "{who} hears the forest."
  burn:
    about: "A character clears a way with fire."
    examples:
      - "I burn it."
      - "No way round, so we burn through."
      - "I'm burning the thicket, even if we lose food."
      - "I splash our cooking oil over the brambles and strike a match."
      - "Stand back and cover your mouths, this hedge is going up."
      - "I shove a lit flare into the knot of ivy blocking the tunnel."
      - "Sweeping the torch low, I drive the creepers off the stairs in flames."
      - "I kick the campfire into the dry bamboo and let the wind do the rest."
    do:
      - {add: -1, track: food, of: who}
    say: "{who} sets a fire."
  promise:
    about: "A character gives {other} her word about what is to come."
    examples:
      - "I make {other} a promise."
      - "That's a promise, {other}, write it on your sheet."
      - "I want to promise {other} something before we go on."
      - "If you take root, {other}, I will stay and keep the axes off you."
      - "I hook my little finger round {other}'s and swear we'll see stars again."
      - "You have my word, {other}, I'll get your daughter to the coast."
      - "Hand on heart, I tell {other} that I'll never walk on alone."
      - "Whatever you turn into, {other}, I'll go on calling you by your name."
    do:
      - {add: -1, track: green, of: who}
    say: "{who} gives {other} her word."
