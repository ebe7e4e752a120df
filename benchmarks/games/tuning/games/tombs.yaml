title: Tombs of the Barley Kings
about: "Farmhands with borrowed swords and twenty-sided dice go down into the barrows, while the GM calls the rolls."
tracks:
  hit_points: {start: 8, min: 0, max: 12}
  spells: {start: 2, min: 0, max: 4}
  torches: {start: 5, min: 0, max: 6}
moves:
  saving_throw:
    about: "The GM tells a player to roll to escape a trap, a poison or a curse."
    examples:
      - "{who}, make a saving throw."
      - "That'll be a save against poison, please."
      - "Oh dear, you touched it? Saving throw, {who}, you need a fourteen."
      - "The flagstone sinks under your heel, {who}, so roll to get clear of the darts."
      - "Green spores puff out of the urn; throw a twenty-sider and pray for high."
      - "{who}, the dead queen meets your eye. Roll, or start turning into chalk."
      - "The whole ceiling is coming down, so beat twelve or you're underneath it."
      - "Pick up your die, {who}, and we'll see whether that curse takes hold."
    say: "{who} must save."
  initiative:
    about: "The GM calls for the roll that decides who acts first in a fight."
    examples:
      - "Roll initiative."
      - "{who}, I need an initiative number from you."
      - "Right, talking's over, we're in initiative, dice out."
      - "Six skeletons sit up at once, so roll to see who goes first."
      - "{who}, you and the ghoul both reach for the axe; dice decide who's quicker."
      - "They've spotted your light, so give me a d6 for turn order."
      - "The hound is already springing, {who}, roll and see if you act before it."
      - "This is a fight now, throw for your place in the round."
    say: "The fight begins."
  attack:
    about: "A character strikes at a monster."
    examples:
      - "I attack."
      - "I'll attack the one with the antlers."
      - "Attack roll coming, that's seventeen with my bonus."
      - "I bring the scythe round low, right through its rotten shins."
      - "Sling stone at the big rat on the coffin lid, does thirteen hit?"
      - "Get back in your box, grandad, I shout, and swing the mallet."
      - "I set my pitchfork and run it straight into the thing's ribs."
      - "Both hands on the sword, I hack at the arm coming through the wall."
    say: "{who} strikes."
  search:
    about: "A character spends time examining a place for traps, doors or treasure."
    examples:
      - "I search."
      - "Can I search the alcove before we move on?"
      - "It's worth a torch, I'm giving this room a proper search."
      - "I tap along the north wall, listening for a hollow bit."
      - "On my knees, I run a knife round the lock, feeling for a needle."
      - "I sift through the grain jars in case there's gold at the bottom."
      - "I pour a little water on the floor and watch where it drains."
      - "Lifting the shroud by one corner, I check what he was buried with."
    do:
      - {add: -1, track: torches, of: who}
    say: "{who} searches."
  cast:
    about: "A character uses up a prepared spell."
    examples:
      - "I cast."
      - "I cast Slumber on the whole lot of them."
      - "Cross off my last spell, I'm making that door open."
      - "I say the three words the hedge witch taught me and the straw ignites."
      - "By root and rain, be bound, and brambles burst out of the floor."
      - "I blow flour off my palm and it hardens into a shining wall."
      - "I trace a rune on my boots and float up across the pit."
      - "A bolt of blue frost leaves my finger and crosses the crypt."
    do:
      - {add: -1, track: spells, of: who}
    say: "{who} works a spell."
  patch_up:
    about: "A character treats the wounds of {other}."
    examples:
      - "I patch up {other}."
      - "Hold the door while I get {other} patched up."
      - "{other}, have two hit points back, I've got bandages."
      - "I tear my apron into strips and bind {other}'s leg tight."
      - "Bite on this strap, {other}, the arrowhead has to come out."
      - "I pack the bite on {other}'s neck with moss and honey."
      - "I've stitched plenty of sheep, {other}, so keep your arm still."
      - "I splint {other}'s wrist between two halves of a broken spear."
    do:
      - {add: 2, track: hit_points, of: other}
    say: "{who} tends {other}."
  take_the_hit:
    about: "A character suffers a blow that was meant for {other}."
    examples:
      - "I take the hit for {other}."
      - "{other} can't survive that, I'll take the hit."
      - "Knock it off my hit points instead of {other}'s."
      - "I shove {other} aside and the club lands on my shoulder."
      - "Behind me, {other}, and I catch the claws across my own chest."
      - "I throw myself over {other} just as the flames roll through."
      - "The spear was going for {other}, but I step into its path."
      - "I jam my forearm in its jaws before they close on {other}."
    do:
      - {add: -2, track: hit_points, of: who}
    say: "{who} shields {other}."
  rest:
    about: "A character stops to recover her strength."
    examples:
      - "I rest."
      - "I need a short rest before those stairs."
      - "I'll rest here an hour and burn the torch."
      - "I spike the door shut and stretch out on the empty slab."
      - "Boots off, bread and cheese out, I'm not moving until my legs work."
      - "Wake me for second watch, I'm curling up behind the pillar."
      - "I sit against the wall with my eyes closed and get my wind back."
      - "I unroll my blanket in the driest corner and doze for a bit."
    do:
      - {add: 1, track: hit_points, of: who}
      - {add: -1, track: torches, of: who}
    say: "{who} rests."
