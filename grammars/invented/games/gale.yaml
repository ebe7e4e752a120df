title: Gale Warning
about: "A family delivering a yacht is dismasted nine hundred miles from land."
tracks:
  strength: {start: 5, min: 0, max: 6}
  hull: {start: 4, min: 0, max: 6}
moves:
  bail:
    about: "A character gets water out of the boat."
    examples:
      - "I bail."
      - "Guess I'm bailing again."
      - "Hull's at two, somebody has to bail and it's me."
      - "Waist deep in the cabin, I fling saucepan after saucepan out of the hatch."
      - "I work the bilge pump until my blisters open, then change hands."
      - "Give me the bucket, it's over the bunks down here!"
      - "I cut the top off a milk jug and start scooping out the cockpit."
      - "On my knees, I sop up seawater with a cushion and wring it overboard."
    do:
      - {add: 1, track: hull, of: who}
      - {add: -1, track: strength, of: who}
    say: "{who} fights the water."
  jury_rig:
    about: "A character makes a repair out of whatever is aboard."
    examples:
      - "I jury-rig it."
      - "I reckon I can jury-rig some kind of rudder."
      - "Spending Strength on a jury rig."
      - "I bolt the toilet door to the spinnaker pole so we can steer."
      - "A carrot and some tape will plug that valve, watch me."
      - "I lash the boom upright and hang a duvet cover from it."
      - "With the chart table and six screws, I cover the smashed window."
      - "I unlay a guard wire and twist it round the cracked tiller."
    do:
      - {add: 2, track: hull, of: who}
      - {add: -2, track: strength, of: who}
    say: "{who} makes it hold."
  relieve:
    about: "A character takes over from {other} so that they can rest."
    examples:
      - "I relieve {other}."
      - "{other}, you're relieved, go below."
      - "I'll relieve {other} so they get some Strength back."
      - "You've been steering nine hours, {other}, give me the wheel and lie down."
      - "I peel {other}'s hands off the pump and take their place."
      - "My watch now, {other}, the dry bunk is yours until sunrise."
      - "I let {other} sleep on and stand both shifts myself."
      - "Clipping on beside {other}, I shout that I've got it from here."
    do:
      - {add: 2, track: strength, of: other}
      - {add: -1, track: strength, of: who}
    say: "{who} takes over from {other}."
  signal:
    about: "A character tries to attract rescuers."
    examples:
      - "I signal."
      - "Is that a ship? I'm signalling."
      - "I'll use my turn to get a signal out."
      - "Mayday, mayday, this is the yacht Marigold, four aboard and sinking."
      - "At the top of the swell I fire our last red flare."
      - "I angle the shaving mirror and flash it at the aeroplane."
      - "Over here! I'm on the cabin roof, swinging my orange jacket like a lunatic."
      - "Three short, three long, three short, with the torch, straight at those lights."
    do:
      - {add: -1, track: strength, of: who}
    say: "{who} calls to the horizon."
  snap:
    about: "A character loses her temper with {other}."
    examples:
      - "I snap at {other}."
      - "That's it, {other}, I finally snap."
      - "I think I'm tired enough to be snapping at {other} now."
      - "You saw the forecast, {other}, you saw it and you still made us sail!"
      - "If you hum that tune once more, {other}, you can swim to Portugal."
      - "I hurl the empty water can at {other} and scream about the open hatch."
      - "One knot, {other}, you had one knot to tie, and now we've no raft."
      - "I round on {other} and say everything I've been swallowing since Bermuda."
    do:
      - {add: 1, track: strength, of: who}
      - {add: -1, track: strength, of: other}
    say: "{who} turns on {other}."
