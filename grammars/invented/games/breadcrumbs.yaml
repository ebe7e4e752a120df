title: Breadcrumbs
about: Brothers and sisters left in the forest try to get home before something invites them in.
tracks:
  bread: {start: 4, min: 0, max: 6}
  pluck: {start: 3, min: 0, max: 6}
moves:
  leave_a_trail:
    about: "A child marks the way she has come."
    examples:
      - "I leave a trail."
      - "We'll want a trail from here, so I'm leaving one."
      - "I'll use up a bread to mark the path."
      - "Every ten steps I let a white pebble fall from my pocket."
      - "I unravel my red mitten and tie a bit to each branch."
      - "Lagging behind, I crumble the crust along the ground so we can get back."
      - "I scratch an arrow into the birch with Father's little knife."
      - "She drags her stick through the snow to show which way we came."
    do:
      - {add: -1, track: bread, of: who}
    say: "{who} marks the way."
  nibble:
    about: "A child eats something tempting that is not hers."
    examples:
      - "I nibble."
      - "Just a nibble, she'll never notice."
      - "I know it costs pluck, but I'm nibbling the fence."
      - "I snap a corner off the gingerbread roof and cram it in my mouth."
      - "The window's made of sugar? I'm already licking it."
      - "Three bowls and nobody home, so I try a spoonful from the smallest."
      - "That apple's so red on one side, I take a tiny bite."
      - "He pokes a finger into the stranger's pie and sucks off the jam."
    do:
      - {add: 1, track: bread, of: who}
      - {add: -1, track: pluck, of: who}
    say: "{who} has a nibble."
  comfort:
    about: "A child soothes {other}."
    examples:
      - "I comfort {other}."
      - "Poor {other}, I'm going over to do some comforting."
      - "{other}'s down to one pluck, so I give a cuddle."
      - "Don't cry, {other}, the moon will be up soon and we'll see the path."
      - "I wrap my shawl round {other} and sing what Mother used to sing."
      - "It's just an owl, {other}, and owls don't eat people our size."
      - "I wipe {other}'s nose with my sleeve and hand over my rag doll."
      - "Put your head in my lap, {other}, nothing's going to get you tonight."
    do:
      - {add: 1, track: pluck, of: other}
    say: "{who} comforts {other}."
  say_sorry:
    about: "A child apologises to {other}."
    examples:
      - "I say sorry to {other}."
      - "Okay, okay, I owe {other} a sorry."
      - "Saying sorry to {other} gets us both pluck, so here goes."
      - "It was me who ate your half, {other}, and I feel horrible."
      - "I shouldn't have said they left because of you, {other}, it isn't true."
      - "Staring at my clogs, I admit to {other} that I got us lost."
      - "{other}, I let go of your hand and I was wrong, forgive me?"
      - "I bring {other} some blackberries and mumble that I was a pig earlier."
    do:
      - {add: 1, track: pluck, of: who}
      - {add: 1, track: pluck, of: other}
    say: "{who} says sorry to {other}."
  play_dumb:
    about: "A child fools a grown-up or a monster by acting stupid."
    examples:
      - "I play dumb."
      - "Best thing with an ogre is to play dumb, so I do."
      - "One pluck to act like I haven't a clue."
      - "But I've never seen an oven, Granny, could you show me how to get in?"
      - "I let my mouth hang open and ask the wolf what a grandmother is."
      - "Key? What's a key, sir? We're only very little."
      - "I keep putting the sack on my foot until he demonstrates it himself."
      - "She pretends she can't count past three, so the witch has to start over."
    do:
      - {add: -1, track: pluck, of: who}
    say: "{who} plays dumb."
