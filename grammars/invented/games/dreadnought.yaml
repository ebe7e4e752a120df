title: Dreadnought Company
about: "Mercenary pilots take second-hand war machines through one last winter campaign."
tracks:
  heat: {start: 0, min: 0, max: 8}
  armour: {start: 6, min: 0, max: 6}
  luck: {start: 2, min: 0, max: 3}
moves:
  alpha_strike:
    about: "A pilot fires every weapon at once."
    examples:
      - "I alpha strike."
      - "Forget the heat, alpha strike on the big one."
      - "He's in the open? Then I'm going full alpha."
      - "I slave all six guns to one trigger and squeeze until it clicks."
      - "Missiles, lasers, autocannon, the whole lot goes into that tank at once."
      - "Every hatch on my shoulders pops open and the treeline disappears in fire."
      - "All batteries, same target, hold nothing back, let him have it!"
      - "I plant both feet and empty every rack I own at the bunker."
    do:
      - {add: 4, track: heat, of: who}
    say: "{who} fires everything."
  vent:
    about: "A pilot stops to cool her machine."
    examples:
      - "I vent."
      - "I've got to vent this turn or I'll cook."
      - "Just dumping some heat, don't mind me."
      - "I wade into the frozen river and let the steam boil off my legs."
      - "The radiator fins fan out along my back, glowing cherry red."
      - "Flushing coolant now, I'll be a sitting duck for ten seconds."
      - "I idle the reactor and open every louvre to the blizzard."
      - "I lie the whole machine down in a snowbank until the alarms stop."
    do:
      - {add: -3, track: heat, of: who}
    say: "{who} cools down."
  draw_fire:
    about: "A pilot makes the enemy shoot at her instead of {other}."
    examples:
      - "I draw fire for {other}."
      - "Run, {other}, I'll draw their fire."
      - "I've got armour to spare, so I'm drawing fire off {other}."
      - "I switch on every floodlight so the gunners forget about {other}."
      - "Hey, tin heads, leave {other} alone, I'm the one with the bounty!"
      - "While {other} limps for the trees I stomp down the highway blaring my horn."
      - "I light up my radar to lure the missiles away from {other}."
      - "Stay low, {other}, I'm going to give them something bigger to shoot at."
    do:
      - {add: -2, track: armour, of: who}
    say: "{who} draws fire from {other}."
  spot:
    about: "A pilot marks a target for {other}."
    examples:
      - "I spot for {other}."
      - "You shoot, {other}, I'll do the spotting."
      - "From up here I can spot, so {other} gets a luck."
      - "I hold my laser on the command truck and send {other} the lock."
      - "Behind the grain silo, {other}, nine hundred metres, wind from the left."
      - "My drone hovers over their artillery and feeds the picture to {other}."
      - "You landed short, {other}, add fifty and go again."
      - "I lob pink smoke onto the sniper's roof so {other} can find it."
    do:
      - {add: 1, track: luck, of: other}
    say: "{who} marks a target for {other}."
  patch_up:
    about: "A pilot makes field repairs to the machine of {other}."
    examples:
      - "I patch up {other}."
      - "Kneel down, {other}, let's get that thing patched up."
      - "I'll spend the halt putting some armour back on {other}."
      - "I weld a railway carriage door over the hole in {other}'s chest plate."
      - "Hold the leg still, {other}, I've nearly got this hydraulic line clamped."
      - "With parts off the wreck I get {other}'s left arm moving again."
      - "I climb {other}'s hull with a rivet gun and a torch in my teeth."
      - "It's fence wire and resin, {other}, but your knee should hold until Tuesday."
    do:
      - {add: 2, track: armour, of: other}
    say: "{who} repairs {other}."
  punch_out:
    about: "A pilot ejects."
    examples:
      - "I punch out."
      - "Nope, she's done for, I'm punching out."
      - "One armour left, so yeah, time to punch out."
      - "I reach between my knees and haul on the yellow handle."
      - "The canopy blows and my seat rockets up through the smoke."
      - "Mayday, reactor's going, I'm leaving the machine, look for my chute!"
      - "I pat the console goodbye, tuck in my elbows and eject."
      - "Explosive bolts fire and my capsule tumbles clear just before the ammunition goes."
    do:
      - {add: -6, track: armour, of: who}
    say: "{who} ejects."
  charge:
    about: "A pilot rushes into the enemy bodily."
    examples:
      - "I charge."
      - "Out of ammo, so I'm just going to charge him."
      - "A charge only costs one armour, right? Doing it."
      - "I drop my shoulder and put eighty tons through their front rank."
      - "Throttle to the stop, straight across the bridge and into his face."
      - "Clear the road, I'm going to ram that walker off the dam!"
      - "I come down the slope at a dead run with both fists out."
      - "Smashing through the barn, I tackle the lead machine around the waist."
    do:
      - {add: -1, track: armour, of: who}
      - {add: 1, track: heat, of: who}
    say: "{who} charges."
  reroll:
    about: "A player spends luck to roll again."
    examples:
      - "I reroll."
      - "Snake eyes, ugh, I'm rerolling that."
      - "Spending a luck for another go."
      - "No way am I keeping a three, hand me those dice back."
      - "Here's my token, we'll pretend that shot never happened and throw again."
      - "I kiss the rabbit's foot on my dashboard and take a second roll."
      - "That miss would kill us, so I'm paying to try it over."
      - "Cross off my last chip, these dice are going round once more."
    do:
      - {add: -1, track: luck, of: who}
    say: "{who} rolls again."
