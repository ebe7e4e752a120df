title: Boggarts of Level Two
about: The small monsters who live in the dungeon get ready for another party of heroes.
tracks:
  junk: {start: 4, min: 0, max: 8}
  clout: {start: 2, min: 0, max: 6}
moves:
  rig:
    about: "A boggart builds a trap."
    examples:
      - "I rig a trap."
      - "Give me five minutes and I'll have that staircase rigged."
      - "Two junk, and I rig up something nasty by the well."
      - "I balance a bucket of centipedes on top of the door."
      - "String across the corridor at ankle height, other end tied to the anvil."
      - "I saw halfway through the rope bridge and rub dirt on the cut."
      - "A nice rug over the pit, and one shiny coin in the middle."
      - "She bends back a plank full of forks and hooks it to the latch."
    do:
      - {add: -2, track: junk, of: who}
    say: "{who} rigs a trap."
  scrounge:
    about: "A boggart hunts for useful rubbish."
    examples:
      - "I scrounge."
      - "I'll have a scrounge round where the last lot camped."
      - "Out of junk, going looking for more."
      - "I reach into the slime cube up to my shoulder and feel for buckles."
      - "That dead bard's not using his lute strings, is he? Mine."
      - "Head first into the ogre's bin, tossing out anything with a point."
      - "I go along under the arrow slits picking up the ones that missed."
      - "He drags a magnet through the sewer to see what sticks."
    do:
      - {add: 2, track: junk, of: who}
    say: "{who} scrounges."
  volunteer:
    about: "A boggart puts {other} forward for a dangerous job."
    examples:
      - "I volunteer {other}."
      - "Good news, {other}, you've been volunteered."
      - "I'm using my clout to make {other} do it."
      - "Boss, {other} was just saying how much he'd love to feed the hydra."
      - "When the chief asks who'll go, I lift {other}'s arm in the air."
      - "Somebody has to ask the paladin to leave, and {other} has the nicest voice."
      - "I take a big step backwards so {other} is standing out in front."
      - "She plonks the saucepan helmet on {other} and announces we have our champion."
    do:
      - {add: -1, track: clout, of: who}
      - {add: 1, track: clout, of: other}
    say: "{who} volunteers {other}."
  grovel:
    about: "A boggart abases herself before something bigger."
    examples:
      - "I grovel."
      - "Straight to grovelling, no shame at all."
      - "I'll lose a clout and grovel to the barbarian."
      - "Oh great and shiny one, I'm a worm, I'm less than a worm's cousin."
      - "I throw myself flat and start kissing the necromancer's slippers."
      - "Don't squash me, your tallness, I'm stupid and I taste of drains."
      - "Sobbing, I crawl over and polish her greaves with my own ears."
      - "He bangs his forehead on the flagstones, wailing that he's not worth the arrow."
    do:
      - {add: -1, track: clout, of: who}
    say: "{who} grovels."
  leg_it:
    about: "A boggart runs away."
    examples:
      - "I leg it."
      - "The wizard's rolling up his sleeves, I'm legging it."
      - "I drop a junk and scarper."
      - "I'm down the rat hole before my spear hits the floor."
      - "Every boggart for himself, see you all on level three!"
      - "Arms over my head, I pelt off between the dwarf's knees."
      - "I dive into the laundry chute and don't look back."
      - "All that's left where she was standing is one spinning hat."
    do:
      - {add: -1, track: junk, of: who}
    say: "{who} legs it."
