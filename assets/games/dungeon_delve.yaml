# yaml-language-server: $schema=../game.schema.json
title: Dungeon Delve
about: Adventurers go underground after treasure. Say what you do, and two dice say how it goes.
credit: >-
  Adapted and shortened from Dungeon World, by Sage LaTorra and Adam Koebel
  (https://github.com/Sagelt/Dungeon-World), under the Creative Commons Attribution 3.0 Unported
  licence (https://creativecommons.org/licenses/by/3.0/). The wording is our own.
players: {min: 1, max: 6}

sheet:
  calling: "What is {who}'s calling: fighter, thief, wizard, or something else?"
stats:
  strength: &stat {start: 0, min: -1, max: 3}
  dexterity: *stat
  wisdom: *stat
  charisma: *stat
tracks:
  health:
    about: How much more a character can take. At none, she must face death.
    start: 16
    max: 16
    empty: "{who} falls, and must face death."
  experience:
    about: It comes of every miss.
    max: 8
    full:
      say: "{who} has learnt from it all. Raise one stat by one."
      do: [{set: 0, track: experience}]
  edge: {about: It is added to a character's next roll and then spent., max: 1}
  rations: {about: The party eats one at each camp., of: table, start: 4, max: 12}

tables:
  trouble:
    - Something that was hunting you has caught up.
    - The light gutters, and begins to fail.
    - The floor gives way, and the party is split.
    - Something that you were counting on breaks.
    - Drums begin, a long way down.
    - There is a way through, but it has a price.
    - Somebody else is put in harm's way.
    - What you took to be true of this place is not.

moves:
  fight:
    about: A character trades blows with a foe at close quarters.
    examples:
      - "I attack it with my sword."
      - "I hack and slash."
      - "I charge the ogre and swing my axe at its knees."
      - "Okay, I'm going to wade in and fight the goblins."
      - "I step inside his guard and stab him."
      - "Let me fight this thing, I bring the hammer down on its skull."
      - "I slam my shield into the skeleton and follow up with the mace."
      - "Enough talk, I draw steel and go for the captain."
    roll: 2d6 + strength + edge
    do: &spend_edge [{set: 0, track: edge}]
    say: "{who} fights."
    outcomes:
      10+: The blow lands, and you come away untouched.
      7-9: The blow lands, but so does your foe's.
      6-: &miss
        say: A miss.
        do: [{draw: trouble}, {add: 1, track: experience}]
  shoot:
    about: A character attacks from a distance.
    examples:
      - "I shoot at it."
      - "I loose a volley."
      - "I nock an arrow and put it through the lookout's throat."
      - "I'll hang back and fire my crossbow at the big one."
      - "I throw a knife at the cultist by the altar."
      - "Um, I take aim from the ledge and let fly."
      - "I whirl my sling and try to knock the bat out of the air."
      - "Before it gets any closer, I take the shot."
    roll: 2d6 + dexterity + edge
    do: *spend_edge
    say: "{who} shoots."
    outcomes:
      10+: A clean hit.
      7-9: A hit, if you step into danger, weaken the shot or waste arrows. Choose.
      6-: *miss
  defy_danger:
    about: A character acts in the teeth of a threat, with whichever stat suits the way that she does it.
    examples:
      - "I defy danger with {stat}."
      - "I'm going to defy danger."
      - "I leap across the chasm before the bridge goes."
      - "I dive out of the way of the boulder, that's {stat}."
      - "I grit my teeth and run straight through the flames."
      - "I'll use {stat} to get past the swinging blades."
      - "I try to slip under the portcullis as it drops."
      - "I hold the door shut against all of them, rolling {stat}."
    choose: {stat: [strength, dexterity, wisdom, charisma]}
    roll: 2d6 + stat + edge
    do: *spend_edge
    say: "{who} defies danger."
    outcomes:
      10+: You come through unharmed.
      7-9: You falter. The GM offers you less than you wanted, or a price.
      6-: *miss
  search:
    about: A character studies a place or a person, and may question the GM.
    examples:
      - "I search the statue for clues."
      - "I want to discern realities."
      - "I go over the tomb for anything out of place."
      - "I crouch down and study the tracks in the dust."
      - "Hang on, I check the chest for traps first."
      - "I watch the merchant's face to see what he's hiding."
      - "I run my hands over the wall, feeling for a hidden door."
      - "I hold up the torch and examine the carvings on the altar."
    roll: 2d6 + wisdom + edge
    do: *spend_edge
    say: "{who} searches."
    outcomes:
      10+: {say: Ask the GM three questions., do: [{set: 1, track: edge}]}
      7-9: {say: Ask the GM one question., do: [{set: 1, track: edge}]}
      6-: *miss
  parley:
    about: A character presses somebody whom the GM plays, with something that they want or fear.
    examples:
      - "I parley with him."
      - "I offer the troll half our gold to let us pass."
      - "I tell the guard we'll keep his secret if he opens the gate."
      - "Let me try to talk them into a deal."
      - "I hold the idol over the pit and say, call off your dogs."
      - "I'd like to bargain with the witch, I've got something she wants."
      - "I promise the kobolds their cave back if they guide us."
      - "I lean on the innkeeper until he gives us the name."
    roll: 2d6 + charisma + edge
    do: *spend_edge
    say: "{who} parleys."
    outcomes:
      10+: Your word is enough for them.
      7-9: They agree, but want proof first.
      6-: *miss
  aid:
    about: A character helps {other}, who gains Edge.
    examples:
      - "I aid {other}."
      - "I help {other} with that."
      - "I give {other} a leg up."
      - "I distract it so {other} gets an opening."
      - "Hold on, {other}, I've got the other end of the rope."
      - "I'll back {other} up on this one."
      - "I hold the lantern steady for {other}."
      - "Let me lend {other} a hand."
    roll: 2d6
    say: "{who} helps {other}."
    outcomes:
      10+: {do: [{set: 1, track: edge, of: other}]}
      7-9: {say: You share the danger., do: [{set: 1, track: edge, of: other}]}
      6-: *miss
  take_damage:
    about: A character loses as much Health as the GM says.
    examples:
      - "I take {number} damage."
      - "{who} takes {number} damage."
      - "{who}, that's {number} damage to you."
      - "The claws rake {who} for {number}."
      - "Ouch, okay, I lose {number} health."
      - "{who}, knock off {number} hit points."
      - "I'm marking {number} damage from the fall."
      - "The spear catches {who} in the side, {number} points of damage."
    do: [{add: -number, track: health}]
    say: "{who} is hurt."
  make_camp:
    about: The party eats and sleeps, and everyone heals.
    examples:
      - "We make camp."
      - "We bed down here for the night."
      - "I get a fire going and we all settle in to sleep."
      - "Right, we bar the door, eat something and rest."
      - "We're stopping to camp, everyone's half dead."
      - "I unroll the blankets and hand out the rations."
      - "We pitch the tents and turn in."
      - "Okay, we take a long rest by the pool."
    needs: [{if: rations >= 1, else: "There is nothing left to eat, so there is no rest to be had."}]
    do: [{add: -1, track: rations}, {set: 0, track: edge, of: everyone}, {add: 8, track: health, of: everyone}]
    say: The party makes camp.
  face_death:
    about: A character with no Health left learns whether she lives.
    examples:
      - "I face death."
      - "I take my last breath."
      - "I'm dying, so I roll to see if I come back."
      - "I stand before the black gates."
      - "Everything goes dark and I meet Death."
      - "Well, time for my death roll."
      - "I try to cling on to life."
      - "I look Death in the eye and ask for more time."
    needs: [{if: health = 0, else: "{who} is not dying yet."}]
    roll: 2d6
    say: "{who} faces death."
    outcomes:
      10+: {say: Death lets you go., do: [{set: 1, track: health}]}
      7-9: {say: "Death names a price, and you live if you will pay it.", do: [{set: 1, track: health}]}
      6-: Death will have you. Say your farewells.

ending:
  - {if: health = 0, say: "{who} never came back to the daylight."}
  - {if: health <= 5, say: "{who} limped home, with scars to show."}
  - {say: "{who} walked out with a tale to tell."}

ready_made:
  Brannoch: {calling: fighter, strength: 2, dexterity: 1, wisdom: 0, charisma: -1}
  Wren: {calling: thief, strength: -1, dexterity: 2, wisdom: 0, charisma: 1}
  Isolde: {calling: wizard, strength: -1, dexterity: 0, wisdom: 2, charisma: 1}
  Tobias: {calling: bard, strength: 0, dexterity: 1, wisdom: -1, charisma: 2}
