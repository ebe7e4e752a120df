title: The Thursday Circle
about: "Victorian psychical researchers sit with mediums, hoping and fearing that one is real."
tracks:
  evidence: {start: 0, min: 0, max: 8}
  vitality: {start: 5, min: 0, max: 6}
moves:
  knock:
    about: "A character puts a question to the dead."
    examples:
      - "I knock."
      - "I'll knock and ask about the will."
      - "Let's try knocking, I want more Evidence."
      - "Is there anybody there? Once for yes, if you please, and twice for no."
      - "Fingertips on the planchette, I ask the child what year she thinks it is."
      - "Captain Harker, if you can hear us, who was with you on the stairs?"
      - "I rap on the mahogany and enquire whether the spirit died in this house."
      - "Addressing the cold corner of the room, I ask what it wants from us."
    do:
      - {add: 1, track: evidence, of: who}
    say: "{who} questions the dark."
  channel:
    about: "A character lets a spirit use her body."
    examples:
      - "I channel."
      - "All right, I'll channel the governess."
      - "I've Vitality to spare, so I'm channelling it."
      - "Come into me, then, use my tongue, I shan't resist you."
      - "My head falls back, and an old man's voice comes out of my mouth."
      - "I let my arm go slack and the pen starts writing in someone else's hand."
      - "Loosening my collar, I breathe slowly and make room for whoever is waiting."
      - "My eyes roll white and I begin singing a lullaby that I've never learned."
    do:
      - {add: 3, track: evidence, of: who}
      - {add: -2, track: vitality, of: who}
    say: "Something speaks through {who}."
  debunk:
    about: "A character shows that a marvel is a trick."
    examples:
      - "I debunk it."
      - "Oh, this is begging to be debunked, allow me."
      - "I'll give up an Evidence and debunk the trumpet."
      - "I turn up the gas and there's the maid, holding a fishing rod."
      - "Your ectoplasm, madam, is butter muslin, and here is the draper's label."
      - "I whip off the tablecloth to show everyone the bell between her toes."
      - "A double exposure, gentlemen, that same ghost appears in four other portraits."
      - "Seizing the spirit hand, I demonstrate that it's a glove full of wet sand."
    do:
      - {add: -1, track: evidence, of: who}
      - {add: 1, track: vitality, of: who}
    say: "{who} exposes the trick."
  anchor:
    about: "A character holds {other} to the living world."
    examples:
      - "I anchor {other}."
      - "Go ahead, {other}, I'll be your anchor."
      - "I'm anchoring, so {other} can have my Vitality."
      - "I grip {other}'s wrist and will not let go, however cold it gets."
      - "Follow my voice, {other}, you are alive and you are in Bayswater."
      - "I knot a red ribbon from my finger to {other}'s and keep it taut."
      - "You may not keep {other}, spirit, there are people here with a prior claim."
      - "Pressing my ticking watch into {other}'s palm, I repeat their name over and over."
    do:
      - {add: -1, track: vitality, of: who}
      - {add: 1, track: vitality, of: other}
    say: "{who} holds on to {other}."
  break_the_circle:
    about: "A character ends the sitting abruptly."
    examples:
      - "I break the circle."
      - "Too much, I'm breaking the circle."
      - "Before we lose any more Vitality, I break it, the circle's done."
      - "I wrench both hands free and kick my chair over backwards."
      - "Enough, this sitting is at an end, somebody light the lamps!"
      - "I shove the glass to goodbye and throw the board on the fire."
      - "Jumping up from the table, I drag the curtains open and let the street in."
      - "I scuff my boot through the chalk and tell everyone to let go at once."
    do:
      - {add: -1, track: evidence, of: who}
    say: "{who} ends the sitting."
