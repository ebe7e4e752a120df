title: All of Me
about: "Every player is the same woman at a different age, and a faulty time machine has put them in one kitchen."
tracks:
  regret: {start: 3, min: 0, max: 6}
  paradox: {start: 0, min: 0, max: 5}
moves:
  spoiler:
    about: "A character reveals part of the future to {other}."
    examples:
      - "I give {other} a spoiler."
      - "Spoiler for you, {other}: the band breaks up."
      - "I'll eat the paradox and tell {other} what's coming."
      - "You marry him, {other}, and it lasts exactly nineteen months."
      - "I roll up my sleeve and show {other} the scar she'll get in Naples."
      - "Go home this Christmas, {other}, because Dad won't be there for the next."
      - "I slide a newspaper from eleven years ahead across the table to {other}."
      - "While drying the dishes I let slip to {other} that it's going to be twins."
    do:
      - {add: 1, track: paradox, of: who}
      - {add: -1, track: regret, of: other}
    say: "{who} tells {other} too much."
  remember:
    about: "A player adds a fact to the past that they all share."
    examples:
      - "I remember."
      - "Ooh, I'm going to remember something about this house."
      - "Give me a regret, I'm adding a memory."
      - "We were seven, and we buried Mum's ring under the pear tree."
      - "It's true from now on that we once ran away as far as the bus depot."
      - "The smell of toast brings back the morning our brother left without a word."
      - "All of us know that stair creaks, from sneaking out to the quarry."
      - "There was a yellow dog, that first summer, and we left the gate open."
    do:
      - {add: 1, track: regret, of: who}
    say: "{who} remembers, so they all do."
  veto:
    about: "A player declares that something just said never happens in her timeline."
    examples:
      - "Veto."
      - "I'm vetoing the motorbike, sorry."
      - "I'll take a paradox to veto that."
      - "No, strike that, in my life we never sold the piano."
      - "That may be your timeline, but I'm ruling it out of mine."
      - "I turn my card face down, and the bit about prison stops being true."
      - "Absolutely not, we do not become a dentist, take it off the sheet."
      - "The photograph goes blank, because I refuse to let that wedding stand."
    do:
      - {add: 1, track: paradox, of: who}
    say: "{who} says it never happened."
