title: Breath of the Wok
about: "The cooks of a failing family restaurant get through Saturday service with a critic in the room."
tracks:
  tickets: {start: 3, min: 0, max: 8}
  temper: {start: 1, min: 0, max: 5}
moves:
  fire:
    about: "A cook starts an order and cooks it."
    examples:
      - "I fire the order."
      - "Firing table nine, two beef and a tofu."
      - "Let me clear a ticket, I'll fire the noodles now."
      - "I kick the burner to full and toss the prawns through the flame."
      - "Ginger in, garlic in, clams in, that's ninety seconds to the window!"
      - "I lower the whole carp into the oil and ladle until the skin blisters."
      - "Three baskets of dumplings go on the steamer and I slap the timer."
      - "I crack two eggs into smoking lard and throw yesterday's rice in after them."
    do:
      - {add: -1, track: tickets, of: who}
    say: "{who} has it on the heat."
  eighty_six:
    about: "A cook strikes a dish from the menu."
    examples:
      - "I eighty-six it."
      - "Eighty-six the duck, everybody, that was the last one."
      - "I'm eighty-sixing the soup, which gets two tickets off my rail."
      - "Tell the floor there's no more crab tonight, whatever they've promised people."
      - "I wipe the pork belly off the specials board with my sleeve."
      - "These scallops smell wrong. They're going in the bin and off the menu."
      - "I lean through the hatch and shout to stop selling the clay pot."
      - "Nobody orders custard buns from now on, we haven't an egg in the building."
    do:
      - {add: -2, track: tickets, of: who}
      - {add: 1, track: temper, of: who}
    say: "{who} takes it off the menu."
  bail_out:
    about: "A cook takes over some of the work that is burying {other}."
    examples:
      - "I bail {other} out."
      - "Fine, I'll bail out {other}, again."
      - "Give me one of your tickets, {other}, you're drowning."
      - "I slide onto {other}'s station and start shredding the spring onions unasked."
      - "You watch the sauce, {other}, and leave the fryer to me."
      - "I pull the party of twelve off {other}'s rail and clip it to mine."
      - "Seeing {other} six plates behind, I grab a spoon and garnish the lot."
      - "Budge over, {other}, I can fold wontons twice as fast as you."
    do:
      - {add: -1, track: tickets, of: other}
      - {add: 1, track: tickets, of: who}
    say: "{who} jumps in beside {other}."
  chew_out:
    about: "A cook berates {other} in front of the kitchen."
    examples:
      - "I chew out {other}."
      - "Oh, {other} is getting chewed out for that."
      - "My temper's at four and I'm unloading it on {other}."
      - "This chicken is raw, {other}! Are you trying to kill the one critic who came?"
      - "I slam the plate down and ask {other} who on earth calls that a julienne."
      - "Eleven years in this kitchen, {other}, and you still can't boil rice!"
      - "Waving the burnt pan, I list {other}'s failings in two languages."
      - "Look at that filthy board, {other}. Grandfather would have thrown you into the street."
    do:
      - {add: -1, track: temper, of: who}
      - {add: 1, track: temper, of: other}
    say: "{who} lets {other} have it."
  take_five:
    about: "A cook steps off the line to cool down."
    examples:
      - "I take five."
      - "I'm taking five before I throw something."
      - "Need to bring my temper down, so I'll take five out back."
      - "I shut myself in the walk-in and rest my forehead on a cabbage."
      - "Apron off, I sit on a crate in the alley and watch the rain."
      - "Let the printer scream, I'm drinking this tea while it's still hot."
      - "I climb onto the fire escape and count my breaths up to fifty."
      - "If anyone wants me, I'm lying on the rice sacks with my eyes shut."
    do:
      - {add: -2, track: temper, of: who}
      - {add: 1, track: tickets, of: who}
    say: "{who} steps away."
