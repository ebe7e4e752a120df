title: Aisle of the Dead
about: "The night shift holds a garden centre against the zombie apocalypse."
tracks:
  supplies: {start: 3, min: 0, max: 8}
  fever: {start: 0, min: 0, max: 5}
moves:
  scavenge:
    about: "A survivor searches for useful things."
    examples:
      - "I scavenge."
      - "I'll go and scavenge in the café while it's quiet."
      - "We're low on supplies, so I'm scavenging the car park."
      - "I crowbar the vending machine open and sweep everything into a compost bag."
      - "Going through the staff lockers, I look for painkillers, batteries, anything."
      - "That ambulance hasn't been touched. I'm going to see what's in the back."
      - "I crawl along the seed aisle, pocketing every packet that grows into food."
      - "With a length of hose, I drain the diesel from the delivery van."
    do:
      - {add: 2, track: supplies, of: who}
    say: "{who} comes back with something."
  board_up:
    about: "A survivor blocks a way in."
    examples:
      - "I board it up."
      - "I'm boarding up the greenhouse before dark."
      - "One supply to board up the side door, done."
      - "I nail three fence panels across the entrance and lean on them."
      - "Pallet after pallet, I stack gravel against the loading bay shutter."
      - "I park the forklift hard against the fire exit and take the key."
      - "Hand me that chain, nothing is getting through this gate tonight."
      - "I screw a picnic table over the broken skylight while fingers poke round it."
    do:
      - {add: -1, track: supplies, of: who}
    say: "{who} shuts them out."
  aim_for_the_head:
    about: "A survivor attacks one of the dead."
    examples:
      - "I aim for the head."
      - "It's only one shambler, I'll aim for the head."
      - "Aiming for the head, and I'll risk the fever."
      - "I swing the spade flat and hard at what used to be our manager."
      - "As it lurches round the ferns, I bring a concrete gnome down on its skull."
      - "I yank the cord on the hedge trimmer and walk straight at the nearest one."
      - "Sorry, Mrs Dobbs, we're closed, I say, and lunge with the pitchfork."
      - "I wait until the crawler reaches my boot, then drop the birdbath on it."
    do:
      - {add: 1, track: fever, of: who}
    say: "{who} puts one down."
  check_for_bites:
    about: "A survivor inspects {other} for signs of infection."
    examples:
      - "I check {other} for bites."
      - "Nobody comes in without a bite check, {other}, you included."
      - "I don't like that fever, so I'm checking {other} for bites."
      - "Roll up your sleeves, {other}. Both of them, and turn round slowly."
      - "I run the torch over {other}'s neck and ankles, looking for broken skin."
      - "Whose blood is that, {other}? Take the jacket off and let me see."
      - "Wearing pruning gloves, I peel back {other}'s bandage and look for tooth marks."
      - "I pull down {other}'s eyelid to see whether the grey has started."
    do:
      - {add: -1, track: fever, of: other}
      - {add: -1, track: supplies, of: who}
    say: "{who} looks {other} over."
  leave_behind:
    about: "A survivor abandons {other} to save herself."
    examples:
      - "I leave {other} behind."
      - "I hate this, but I'm leaving {other} behind."
      - "I grab the supplies and {other} gets left behind."
      - "I pull the shutter down with {other} still on the wrong side of it."
      - "You're too slow on that ankle, {other}. I'm sorry, I'm not waiting."
      - "I see {other} waving in the mirror and keep my foot on the accelerator."
      - "Once I'm on the roof, I haul the ladder up out of {other}'s reach."
      - "I let go of {other}'s hand and run without looking back."
    do:
      - {add: 1, track: supplies, of: who}
      - {add: 1, track: fever, of: other}
    say: "{who} does not wait for {other}."
  infection_test:
    about: "The GM has a player roll to see whether the sickness takes hold."
    examples:
      - "{who}, make an infection test."
      - "Ooh, bare hands? Infection test, please."
      - "Mark a point of fever, {who}."
      - "Some of that went in your mouth, {who}, so you'd better roll."
      - "{who}, the scratch has turned black overnight. Let's see a die."
      - "Its teeth close on your wrist. Roll to see if they got through."
      - "You wake up sweating and oddly hungry, {who}. Give me a saving throw."
      - "There was a corpse in that water butt, {who}, so roll and hope."
    do:
      - {add: 1, track: fever, of: who}
    say: "{who} does not feel well."
