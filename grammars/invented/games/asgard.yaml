title: Last Feast in Asgard
about: The northern gods drink and quarrel through the winter before the end of the world.
tracks:
  might: {start: 4, min: 0, max: 8}
  doom: {start: 0, min: 0, max: 9}
moves:
  flyte:
    about: "A god insults {other} before the whole hall."
    examples:
      - "I flyte {other}."
      - "Right, {other}, you and me, flyting, I'll start."
      - "I'm going to knock a might off {other} with pure abuse."
      - "Tell them, {other}, how you spent that battle cowering in a giant's mitten."
      - "I've seen braver things than you, {other}, floating in a herring barrel."
      - "I recite four rude verses about {other} and a certain mare."
      - "Nobody's burned so much as a turnip for you in centuries, {other}."
      - "Loud enough for every bench, I ask whether {other}'s beard is borrowed from a goat."
    do:
      - {add: -1, track: might, of: other}
    say: "{who} flytes {other}."
  toast:
    about: "A god raises a drink in praise of {other}."
    examples:
      - "I toast {other}."
      - "A toast, everybody, to {other}!"
      - "{other} could do with some might, so I'll make a toast."
      - "Horns up for {other}, who held the wall when the rest of us slept."
      - "I get to my feet, mead slopping, and drink to {other}'s good arm."
      - "Skoal, {other}, there's nobody I'd rather have beside me on the last day."
      - "I bang the table for quiet and lift my cup towards {other}."
      - "Let every warrior here drain his ale in honour of {other}, the open-handed."
    do:
      - {add: 1, track: might, of: other}
    say: "{who} drinks to {other}."
  smite:
    about: "A god strikes a foe with divine force."
    examples:
      - "I smite."
      - "Enough talk, I'm smiting the troll."
      - "Two might, and I smite whatever's at the gate."
      - "I whirl the hammer once and bring it down on the giant's skull."
      - "Lightning, straight from my fist, right between the serpent's eyes."
      - "I hurl my spear across three worlds and pin him to the glacier."
      - "She tears the top off a mountain and flattens their longship with it."
      - "Here's your bride price, frost-face, and I punch him through the roof."
    do:
      - {add: -2, track: might, of: who}
    say: "{who} smites."
  change_shape:
    about: "A god takes another form."
    examples:
      - "I change shape."
      - "Quick shape change, I'm thinking something with wings."
      - "It's only one might to shift shape, so I'm a seal now."
      - "I pull on the feather cloak and leave the window as a falcon."
      - "By the time I hit the waterfall I'm a fat silver salmon."
      - "I shrink down to a flea and hop through the keyhole."
      - "His back bends, his teeth fall out, and he's an old beggar woman."
      - "Fur runs up my arms and I drop onto four paws, howling."
    do:
      - {add: -1, track: might, of: who}
    say: "{who} takes a new shape."
  defy_fate:
    about: "A player rolls again and brings the end nearer."
    examples:
      - "I defy fate."
      - "Nope, defying fate on that one, hand them back."
      - "Mark me a doom, I'm rolling again."
      - "The Norns can unpick that thread, I'm having another throw."
      - "Double ones is not how a god goes out, so I'm rerolling."
      - "I'll bring Ragnarok a day closer for a second try at this."
      - "That result doesn't stand, same dice again and I'll pay the price."
      - "Let the wolf's chain slip a link, I want that roll over."
    do:
      - {add: 1, track: doom, of: who}
    say: "{who} defies fate."
