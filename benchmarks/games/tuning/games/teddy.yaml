title: Teddy Stands Watch
about: "Stuffed animals guard a sleeping child from the things that come out after the landing light goes off."
tracks:
  stuffing: {start: 5, min: 0, max: 6}
  love: {start: 2, min: 0, max: 6}
moves:
  stand_guard:
    about: "A toy puts itself between the child and a nightmare."
    examples:
      - "I stand guard."
      - "I'll be standing guard at the foot of the bed."
      - "My turn on guard, even if it costs me stuffing."
      - "I plant myself before the wardrobe with a wooden ruler in both paws."
      - "You'll have to come through me, shadow, and I'm double stitched."
      - "I climb on the pillow and spread my arms between her and the window."
      - "Whatever's under there, I hold the edge of the mattress against it."
      - "Not this child and not tonight, I tell the long fingers."
    do:
      - {add: -1, track: stuffing, of: who}
    say: "{who} holds the line."
  flop:
    about: "A toy goes limp so that no human sees it move."
    examples:
      - "I flop."
      - "Footsteps! Flopping right where I am."
      - "I do a quick flop on the stairs."
      - "I drop face down on the rug as the door handle turns."
      - "My eyes go back to being buttons and I slide off the chair."
      - "When Dad looks round I'm only a rabbit somebody left in the bath."
      - "Every limb goes slack, and I let the torch roll away."
      - "I topple into the laundry basket and lie there like a thing."
    say: "{who} is only a toy."
  mend:
    about: "A toy repairs {other}."
    examples:
      - "I mend {other}."
      - "{other} needs mending before anything else."
      - "Let's get some stuffing back into you, {other}."
      - "I close the rip in {other}'s side with dental floss."
      - "This coat button will do you for an eye, {other}."
      - "I poke cotton wool down {other}'s leg until it stands up again."
      - "Two safety pins and {other}'s ear is more or less back on."
      - "I stick a dinosaur plaster across the burst seam on {other}'s neck."
    do:
      - {add: 2, track: stuffing, of: other}
    say: "{who} mends {other}."
  snuggle:
    about: "A toy comforts the child."
    examples:
      - "I snuggle."
      - "She's stirring, so I snuggle in."
      - "A snuggle should get me a point of love."
      - "I work my way under her arm and stay there, being soft."
      - "I let her cry into my fur until the hiccups stop."
      - "I put my worn ear in her fist, the way she likes it."
      - "Tucked beneath her chin, I hum what's left of my lullaby."
      - "I press my warm tummy against her back so she knows someone's there."
    do:
      - {add: 1, track: love, of: who}
    say: "{who} is held close."
  flashback:
    about: "A player spends love to tell of a past day with the child, and draws strength from it."
    examples:
      - "Flashback."
      - "Can I have a flashback to the hospital?"
      - "I'm spending a love on a flashback here."
      - "I remember when she made them turn the car round for me."
      - "Cut to three summers ago, the two of us in a cardboard rocket."
      - "Back on her first day of school, I was hidden in the satchel."
      - "This jam stain is from her fourth birthday, and I think of it now."
      - "We see the shop shelf, years ago, and one small finger pointing at me."
    do:
      - {add: -1, track: love, of: who}
    say: "{who} remembers."
