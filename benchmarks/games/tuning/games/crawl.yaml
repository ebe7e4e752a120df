title: One Page Crawl
about: Go down, hit things, come back richer.
tracks:
  hp: {start: 6, min: 0, max: 8}
  gold: {start: 0, min: 0, max: 20}
  slots: {start: 2, min: 0, max: 3}
moves:
  attack:
    about: "A character strikes a monster."
    examples:
      - "I attack."
      - "I hit the orc."
      - "I swing my axe."
      - "Attacking the big one."
      - "I shoot it."
      - "Stab, obviously."
    say: "{who} attacks."
  cast:
    about: "A character uses a spell."
    examples:
      - "I cast."
      - "I cast sleep."
      - "Fireball."
      - "Using a slot on web."
      - "I read the scroll aloud."
    do:
      - {add: -1, track: slots, of: who}
    say: "{who} casts a spell."
  check_for_traps:
    about: "A character looks for traps."
    examples:
      - "I check for traps."
      - "Is it trapped? I look."
      - "I prod the floor with my pole."
      - "Trap check."
      - "I feel for tripwires."
      - "Checking the lock for needles."
    say: "{who} checks for traps."
  loot:
    about: "A character takes treasure."
    examples:
      - "I loot."
      - "I loot the bodies."
      - "I empty the chest."
      - "Going through his pockets."
      - "I grab the gold."
    do:
      - {add: 2, track: gold, of: who}
    say: "{who} loots."
  heal:
    about: "A character heals {other}."
    examples:
      - "I heal {other}."
      - "Cure wounds on {other}."
      - "{other}, have two hp."
      - "I pour a potion into {other}."
      - "Patching {other} up."
      - "I lay hands on {other}."
    do:
      - {add: 2, track: hp, of: other}
    say: "{who} heals {other}."
  cover:
    about: "A character takes a blow meant for {other}."
    examples:
      - "I cover {other}."
      - "I take the hit for {other}."
      - "Behind me, {other}."
      - "Shield over {other}."
      - "Got you covered, {other}."
    do:
      - {add: -1, track: hp, of: who}
    say: "{who} covers {other}."
  split_the_take:
    about: "A character gives gold to {other}."
    examples:
      - "I split the take with {other}."
      - "Half's yours, {other}."
      - "I give {other} a gold."
      - "Here's your cut, {other}."
      - "{other} gets a share of mine."
    do:
      - {add: -1, track: gold, of: who}
      - {add: 1, track: gold, of: other}
    say: "{who} pays {other}."
  save:
    about: "The GM calls for a saving throw."
    examples:
      - "{who}, make a save."
      - "Save versus poison."
      - "Give me a saving throw, {who}."
      - "Roll to dodge the blade."
      - "I need a save from you."
      - "{who}, roll or be stone."
    say: "{who} must save."
  take_damage:
    about: "The GM tells a player that she is hurt."
    examples:
      - "Take damage, {who}."
      - "That's one hp off you."
      - "{who}, lose a hit point."
      - "It bites you for one."
      - "Mark a hit, {who}."
    do:
      - {add: -1, track: hp, of: who}
    say: "{who} is hurt."
