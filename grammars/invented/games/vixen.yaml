title: Vixen
about: "Sister foxes raise their cubs between a railway cutting and a retail park."
tracks:
  belly: {start: 3, min: 0, max: 6}
  scent: {start: 0, min: 0, max: 5}
moves:
  scavenge:
    about: "A fox takes food that people have left."
    examples:
      - "I scavenge."
      - "I'll go scavenging behind the kebab shop."
      - "My belly's on one, so it's a scavenge tonight."
      - "I nose the lid off the brown bin and climb in."
      - "Somebody's dropped half a burger at the bus stop, and it's mine."
      - "I slit the black bag with one tooth and spread out the contents."
      - "The cat's dish is on the patio again, so I polish it off."
      - "I work along the platform after the last train, picking up chips."
    do:
      - {add: 1, track: belly, of: who}
      - {add: 1, track: scent, of: who}
    say: "{who} finds leavings."
  hunt:
    about: "A fox goes after live prey."
    examples:
      - "I hunt."
      - "I'm off hunting on the golf course."
      - "Let me do a proper hunt for once, with stalking."
      - "I tilt my head at the snow, leap, and come down nose first."
      - "Flat in the long grass, I inch towards the youngest rabbit."
      - "I wait over the drain until the rat shows its whiskers."
      - "That pigeon has a bad wing, and I rush it from under the car."
      - "I slip along the reeds and snap at the dozing moorhen."
    do:
      - {add: 2, track: belly, of: who}
    say: "{who} hunts."
  go_to_ground:
    about: "A fox hides until the danger has passed."
    examples:
      - "I go to ground."
      - "Too much scent on me, I'm going to ground."
      - "Best go to ground till the van's gone."
      - "I pour myself under the decking and lie there without a sound."
      - "Down the old badger hole, as far back as it goes."
      - "I curl up inside the concrete pipe until the torches move off."
      - "I wriggle into the thickest brambles and stay there all day."
      - "There's a gap behind the freezer units where no dog can reach me."
    do:
      - {add: -2, track: scent, of: who}
    say: "{who} vanishes."
  draw_off:
    about: "A fox leads pursuers away from {other}."
    examples:
      - "I draw them off {other}."
      - "Sit tight, {other}, I'll draw off the lurcher."
      - "I'll take a point of scent to get them away from {other}."
      - "I trot under the streetlamp so they chase me instead of {other}."
      - "I fake a limp and lead the man away from {other}'s hedge."
      - "When I scream, {other}, they'll follow me, and you run the other way."
      - "I cross {other}'s trail and lay a stronger one towards the canal."
      - "I flash my brush at the dogs just before they reach {other}."
    do:
      - {add: 1, track: scent, of: who}
      - {add: -1, track: scent, of: other}
    say: "{who} leads the chase away from {other}."
  provide:
    about: "A fox brings food to {other}."
    examples:
      - "I provide for {other}."
      - "{other} is nursing, so I'll do the providing."
      - "One from my belly track over to {other}."
      - "I lay the chicken carcass at the mouth of {other}'s den."
      - "Eat it, {other}, I can count your ribs from here."
      - "I carry an egg half a mile, unbroken, and give it to {other}."
      - "I unearth my buried sausages and push them across to {other}."
      - "This mouse is for you and your little ones, {other}."
    do:
      - {add: -1, track: belly, of: who}
      - {add: 1, track: belly, of: other}
    say: "{who} feeds {other}."
