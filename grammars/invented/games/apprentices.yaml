title: Back by Sundown
about: The sorcerer has gone out for the day, and the apprentices have found the key to the study.
tracks:
  mess: {start: 0, min: 0, max: 9}
  learning: {start: 1, min: 0, max: 6}
moves:
  look_it_up:
    about: "An apprentice consults the master's books."
    examples:
      - "I look it up."
      - "Checking the index under F for flood."
      - "I drag down the big chained grimoire and leaf through for anything about imps."
      - "There's got to be a chapter on this, give me the green book."
      - "I read the footnotes."
      - "I'll look that rune up for a point of learning."
      - "She runs a finger down the master's notes, hunting for the counter-word."
    do:
      - {add: 1, track: learning, of: who}
    say: "{who} consults the books."
  wing_it:
    about: "An apprentice tries a spell she does not really know."
    examples:
      - "I wing it."
      - "Winging it, sorry everyone."
      - "I remember the first half of the chant and make up the rest."
      - "No dragon's blood, so I use beetroot and hope."
      - "I wave the wand about and shout something that sounds like Latin."
      - "How hard can it be? Abraca-something!"
      - "I guess at the last sigil."
      - "I'll take the mess and improvise a spell."
      - "He saw it done once through a keyhole, so he just has a go."
    do:
      - {add: 2, track: mess, of: who}
    say: "{who} wings it."
  animate:
    about: "An apprentice brings an object to life."
    examples:
      - "I animate the broom."
      - "Wake up, bucket, you've got legs now."
      - "I write the word of life on the wardrobe and tell it to walk."
      - "Animating the cutlery."
      - "I clap twice and the mangle stretches, yawns and waits for orders."
      - "I bring the rug to life."
    do:
      - {add: 1, track: mess, of: who}
    say: "{who} wakes something up."
  tidy:
    about: "An apprentice clears up by hand."
    examples:
      - "I tidy."
      - "I start mopping."
      - "I scrape the custard off the ceiling with a fish slice."
      - "Taking a mess off, I'm putting the jars back in order."
      - "All the frogs go back in the tank, one by one."
      - "Quick tidy of the study."
      - "On my knees with a brush, I scrub out the pentagram."
      - "I sweep up the glass."
    do:
      - {add: -1, track: mess, of: who}
    say: "{who} tidies."
  blame:
    about: "An apprentice puts the fault on {other}."
    examples:
      - "I blame {other}."
      - "It was {other}'s idea."
      - "I tell the master's raven that {other} opened the jar, not me."
      - "One of my mess goes to {other}, I'm shifting the blame."
      - "None of this would've happened if you'd held the candle straight, {other}."
      - "I leave {other}'s scarf beside the broken crystal ball."
      - "{other} did it!"
    do:
      - {add: -1, track: mess, of: who}
      - {add: 1, track: mess, of: other}
    say: "{who} blames {other}."
  dare:
    about: "An apprentice goads {other} into something forbidden."
    examples:
      - "I dare {other}."
      - "Bet you won't drink it, {other}."
      - "Go on, {other}, say the name in the mirror, unless you're scared."
      - "Double dare, {other}, put the hat on."
      - "I make chicken noises until {other} agrees to touch the skull."
      - "My pudding for a week says you haven't the guts to ring that bell, {other}."
    do:
      - {add: 1, track: learning, of: other}
    say: "{who} dares {other}."
  change_back:
    about: "An apprentice lifts a spell from {other}."
    examples:
      - "I change {other} back."
      - "Hold still, {other}, I'll un-newt you."
      - "I say the spell backwards over {other} until the feathers drop out."
      - "One learning to get {other} human again."
      - "I dunk {other} in running water to wash the enchantment off."
      - "Let's have you your proper size, {other}."
      - "With great reluctance I kiss the frog, and there's {other}."
      - "Changing {other} back now."
    do:
      - {add: -1, track: learning, of: who}
    say: "{who} restores {other}."
  stall:
    about: "An apprentice keeps a caller from coming in."
    examples:
      - "I stall."
      - "I'll stall him at the door."
      - "You can't come in, madam, we've just varnished the stairs."
      - "I ask the inspector a very long question about his horse."
      - "Just a minute, Master, the bolt's stuck!"
      - "I keep her chatting on the step while water trickles round my ankles."
      - "Stalling for time out front."
      - "I pretend I can't find the key."
      - "Wouldn't you like to see the herb garden first, sir, all of it?"
      - "He makes the customer fill in three forms on the porch."
    say: "{who} stalls."
