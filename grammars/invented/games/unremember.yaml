title: Unremember
about: "Grown siblings rebuild one childhood afternoon on index cards, knowing that each telling wears it away."
tracks:
  cards: {start: 3, min: 0, max: 7}
  certainty: {start: 4, min: 0, max: 5}
moves:
  recall:
    about: "A player adds one detail to the afternoon."
    examples:
      - "I recall."
      - "I recall something about the car."
      - "New card, I'm recalling the smell."
      - "There was a wasp walking round the inside of the orange squash jug."
      - "Mother had one earring on, I can see it perfectly."
      - "It's coming back to me, the radio was giving the shipping forecast."
      - "The back of my legs had stuck to the hot vinyl seat."
      - "Somebody had left a suitcase in the hall, the brown one with the strap."
    do:
      - {add: 1, track: cards, of: who}
    say: "{who} remembers."
  correct:
    about: "A player changes a detail that {other} remembered."
    examples:
      - "I correct {other}."
      - "Small correction to your card, {other}."
      - "That's a certainty off {other}, because it wasn't like that."
      - "No, {other}, the dog had died by then, it was next door's."
      - "I cross out {other}'s sunshine and write that it was sleeting."
      - "You've got that from a photograph, {other}, the dress was really green."
      - "It wasn't Father who shouted, {other}, it was you."
      - "We can't have been in the garden, {other}, we were on the ferry."
    do:
      - {add: -1, track: certainty, of: other}
    say: "{who} remembers it differently from {other}."
  forget:
    about: "A player destroys a card, and nobody may mention it again."
    examples:
      - "I forget."
      - "I'm choosing to forget the phone call."
      - "One card down, that's forgotten."
      - "I tear up the one about the piano and drop it in the bowl."
      - "I used to know what she said at the gate, and now it's gone."
      - "This one goes face down for good, I can't see his face any more."
      - "What suitcase? I say, sliding the card off the edge of the table."
      - "I ink over the name of the street until nothing shows."
    do:
      - {add: -1, track: cards, of: who}
      - {add: 1, track: certainty, of: who}
    say: "{who} no longer has it."
