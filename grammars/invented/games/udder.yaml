title: Udder Rebellion
about: "A dairy herd learns that the farm is for sale and resolves to put off every buyer."
tracks:
  calm: {start: 3, min: 0, max: 6}
  havoc: {start: 0, min: 0, max: 8}
moves:
  ruminate:
    about: "A cow chews things over and asks the GM one question."
    examples:
      - "I ruminate."
      - "Let me chew on that."
      - "I lie down under the oak and think, slowly, about what the surveyor wanted."
      - "Ruminating: who really owns the bottom field?"
      - "I bring up some cud and consider the man in the shiny shoes."
      - "This needs all four stomachs, so what have I missed?"
      - "I stare at the horizon, jaw going round, until it makes sense."
    do:
      - {add: 1, track: calm, of: who}
    say: "{who} chews it over."
  block:
    about: "A cow stands in the way and will not move."
    examples:
      - "I block."
      - "I block the lane."
      - "I park myself broadside in the gateway and look at nothing."
      - "He can honk all he likes, I live on this bit of road now."
      - "Not budging."
      - "I sit down against the driver's door."
      - "Blocking the farmhouse porch, that's a havoc."
      - "Half a ton of me is between the estate agent and the view."
      - "I stop dead on the bridge."
    do:
      - {add: 1, track: havoc, of: who}
    say: "{who} will not be moved."
  kick_off:
    about: "A cow goes wild and breaks things."
    examples:
      - "I kick off."
      - "Right, I'm kicking off."
      - "I put a hoof through the For Sale sign and go bucking round the yard."
      - "Straight through the marquee at a gallop."
      - "I send the bucket, the stool and the auctioneer flying."
      - "Spending a calm to go berserk."
    do:
      - {add: -1, track: calm, of: who}
      - {add: 2, track: havoc, of: who}
    say: "{who} runs riot."
  groom:
    about: "A cow soothes {other} by licking or leaning."
    examples:
      - "I groom {other}."
      - "Come here, {other}, you've got burrs."
      - "I give {other} a long raspy lick behind the ears."
      - "Bit of grooming for {other}, she's out of calm."
      - "I stand nose to tail with {other} and swish her flies off."
      - "There, there, {other}, I say, smoothing her forelock."
      - "I scratch {other}'s back with my chin."
    do:
      - {add: 1, track: calm, of: other}
    say: "{who} grooms {other}."
  pull_rank:
    about: "A cow uses her seniority to give {other} an order."
    examples:
      - "I pull rank on {other}."
      - "I wear the bell, {other}, so you'll do as you're told."
      - "Back of the line, {other}."
      - "Nine calves I've had, {other}, and I say you go in the pond."
      - "Sorry, {other}, pulling rank."
      - "As senior cow I order {other} to eat the brochure."
      - "When you've won Best in Show, {other}, you may argue. Move."
      - "I remind {other} who goes into the parlour first, and send her to the gate."
    do:
      - {add: -1, track: calm, of: other}
    say: "{who} overrules {other}."
