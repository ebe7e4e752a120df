title: Derelict
about: "A salvage crew boards a colony ship that has been silent for ninety years and is still warm."
tracks:
  nerve: {start: 5, min: 0, max: 6}
  haul: {start: 0, min: 0, max: 9}
moves:
  strip:
    about: "A character removes something valuable from the ship."
    examples:
      - "I strip it."
      - "I'm stripping this room for anything that sells."
      - "Let's add to the haul, I'll strip the med bay."
      - "I unbolt the navigation core and wrestle it onto the sled."
      - "That's platinum in those contacts, hand me the cutter and a bag."
      - "Panel by panel I pull the copper out of the nursery walls."
      - "The captain won't be needing this pressure suit, and it's worth six thousand."
      - "I pry the fuel cells from the lifeboat and tag them as ours."
    do:
      - {add: 1, track: haul, of: who}
    say: "{who} takes salvage."
  seal_the_door:
    about: "A character shuts off part of the ship."
    examples:
      - "I seal the door."
      - "Everyone through? I'm sealing it."
      - "I'd rather lose some haul and seal that door."
      - "I run a bead of weld all the way round the hatch."
      - "Whatever's in hydroponics can stay there, I'm dropping the bulkhead."
      - "I spin the wheel tight and jam my crowbar through the spokes."
      - "Two cans of hull foam go into the duct until nothing could squeeze past."
      - "I slam the airlock on the scratching and shoot out the controls."
    do:
      - {add: -1, track: haul, of: who}
      - {add: 1, track: nerve, of: who}
    say: "{who} seals the way."
  talk_down:
    about: "A character calms {other}."
    examples:
      - "I talk {other} down."
      - "Somebody has to talk {other} down, so I will."
      - "I try to get {other} some nerve back."
      - "It's only the hull cooling, {other}, old ships tick like that."
      - "I press my helmet against {other}'s and count slow breaths out loud."
      - "Look at me, {other}, put the torch down, we're twenty minutes from home."
      - "On a private channel I chat about football until {other} stops shaking."
      - "I squeeze {other}'s glove and say that I won't let go of the tether."
    do:
      - {add: 1, track: nerve, of: other}
    say: "{who} steadies {other}."
  panic_roll:
    about: "The GM has a player roll against fear."
    examples:
      - "{who}, make a panic roll."
      - "Yeah, that's a panic roll for you."
      - "Test your Nerve please, {who}."
      - "The corpse turns its head to follow you, {who}, pick up the dice."
      - "{who}, that's your own voice on the intercom, roll to keep it together."
      - "Your lamp dies and something takes your hand, so give me a d10."
      - "Let's see whether you scream, {who}, you need a six or better."
      - "All four hundred pods are open, {who}, roll and tell me how you take it."
    do:
      - {add: -1, track: nerve, of: who}
    say: "{who} fights panic."
  suit_breach:
    about: "The GM tells a player that her suit is damaged."
    examples:
      - "Suit breach, {who}."
      - "I'm afraid that miss means a suit breach."
      - "That's a breach, {who}, and it costs you two Nerve."
      - "{who}, the jagged edge opens your sleeve from wrist to elbow, mark it."
      - "A crack crawls across your visor, {who}, and you can hear it whistling."
      - "Your ears pop and there's white vapour jetting from your knee, take the hit."
      - "The claw goes right through your backpack, {who}, you're losing pressure."
      - "Write down a leak, {who}, that acid just ate through your boot."
    do:
      - {add: -2, track: nerve, of: who}
    say: "{who} is losing air."
