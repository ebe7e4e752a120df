title: End of the Lease
about: "Best friends spend their last three months in the flat that they have shared for ten years."
tracks:
  goodwill: {start: 3, min: 0, max: 6}
  boxes: {start: 0, min: 0, max: 8}
moves:
  pack:
    about: "A character gets some of her things ready to leave."
    examples:
      - "I pack."
      - "I suppose I should do some packing."
      - "That's another box done for me."
      - "I roll my half of the mugs in newspaper, one at a time."
      - "The posters come off my wall and go into a cardboard tube."
      - "I sit on the suitcase until the zip closes over all my jumpers."
      - "You can hear the tape gun going in my room until two in the morning."
      - "I clear my shelf into a banana crate and write books, heavy on it."
    do:
      - {add: 1, track: boxes, of: who}
    say: "{who} fills a box."
  borrow:
    about: "A character helps herself to something of {other}'s."
    examples:
      - "I borrow something from {other}."
      - "I'm only borrowing it, {other}, you'll get it back."
      - "So I may have borrowed {other}'s bike without asking."
      - "I use the last of {other}'s oat milk and put the carton back."
      - "You weren't planning to wear the green jacket tonight, were you, {other}?"
      - "I fish a tenner out of {other}'s coat and leave an IOU."
      - "My charger's dead, so I unplug {other}'s and wander off with it."
      - "I come out of the shower smelling strongly of {other}'s expensive shampoo."
    do:
      - {add: -1, track: goodwill, of: other}
    say: "{who} helps herself to {other}'s things."
  cook:
    about: "A character makes a meal for the household."
    examples:
      - "I cook."
      - "I'll cook tonight, I owe everybody."
      - "I'm cooking my way back into some goodwill."
      - "I get the big pan down and start the dal we lived on as students."
      - "Nobody order anything, there's a lasagne going in at seven."
      - "I fry up everything left in the freezer and call it a tasting menu."
      - "By the time you're all awake there's a stack of pancakes on the table."
      - "I somehow produce a full roast from two rings and a toaster oven."
    do:
      - {add: 1, track: goodwill, of: who}
    say: "{who} feeds the flat."
  knock:
    about: "A character goes to {other}'s room for a real talk."
    examples:
      - "I knock on {other}'s door."
      - "It's late, but I give {other} a knock."
      - "Knock knock, {other}, have you got a minute?"
      - "I saw your light on, {other}, can I come and sit for a bit?"
      - "I hover in {other}'s doorway with two beers until I'm waved in."
      - "Budge up, {other}, I can't sleep and we haven't talked in weeks."
      - "I tap our old signal on the wall, then pad round to {other}'s room."
      - "I stick my head in and ask {other} if we're actually all right."
    do:
      - {add: 1, track: goodwill, of: other}
      - {add: 1, track: goodwill, of: who}
    say: "{who} looks in on {other}."
  wear_and_tear:
    about: "A player adds a mark to the flat and tells how it got there."
    examples:
      - "Wear and tear."
      - "I've got a bit of wear and tear to add."
      - "Put this down under wear and tear, it's in the bathroom."
      - "There's a scorch on the ceiling from the year we flambéed the pudding."
      - "I'm drawing a dent on the floor plan, where the sofa got stuck."
      - "Behind the fridge there's a purple handprint from our very first Halloween."
      - "New detail: the hall door has never shut since the indoor cricket final."
      - "Under that rug is a wine stain from the night I got sacked."
    do:
      - {add: -1, track: boxes, of: who}
      - {add: 1, track: goodwill, of: who}
    say: "{who} finds another reason they won't get the deposit back."
