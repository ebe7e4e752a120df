title: Death in the Green Room
about: "The leading man is dead at the interval, and the cast must solve it before the curtain call."
tracks:
  clues: {start: 0, min: 0, max: 6}
  limelight: {start: 2, min: 0, max: 6}
moves:
  snoop:
    about: "A character searches someone's things backstage."
    examples:
      - "I snoop."
      - "I'm having a little snoop in wardrobe."
      - "I'm off until scene four, so I'll snoop for Clues."
      - "I go through the understudy's make-up case, jar by jar."
      - "Who sent these lilies? I fish the card out of his wastepaper basket."
      - "While the stage manager's calling cues, I leaf through her handbag."
      - "I lift the lid of the props hamper and test each dagger on my thumb."
      - "A hairpin gets me into the producer's desk, and I start on the letters."
    do:
      - {add: 1, track: clues, of: who}
    say: "{who} pokes about backstage."
  ad_lib:
    about: "A character improvises on stage to hide the disaster from the audience."
    examples:
      - "I ad lib."
      - "Nobody's coming on, are they? I'm ad libbing."
      - "I'll ad lib a bit and grab the Limelight."
      - "Alas, the Duke is detained, so let me tell you of my childhood in Padua!"
      - "I stroll to the footlights and invent a song about the furniture."
      - "Hark, that scream was but a peacock, my lady, the grounds are full of them."
      - "I pick up the prop telephone and make up both ends of a conversation."
      - "When the constable wanders on stage, I greet him as my long-lost nephew."
    do:
      - {add: 1, track: limelight, of: who}
    say: "{who} keeps the show going."
  upstage:
    about: "A character steals attention from {other}."
    examples:
      - "I upstage {other}."
      - "Oh, I am absolutely upstaging {other} here."
      - "I'll have that Limelight, {other}, consider yourself upstaged."
      - "Halfway through {other}'s big speech, I faint beautifully across the sofa."
      - "I stand behind {other} and very slowly peel an orange until everyone's watching me."
      - "Yes, yes, {other}, you found the body, but think how I have suffered!"
      - "Just as {other} starts to weep, I sweep in wearing the enormous hat."
      - "I step into {other}'s spotlight and deliver their best line myself."
    do:
      - {add: 1, track: limelight, of: who}
      - {add: -1, track: limelight, of: other}
    say: "{who} steals the scene from {other}."
  denouement:
    about: "A character gathers the company and explains the murder."
    examples:
      - "Denouement."
      - "I've got it, I'm going for the denouement."
      - "Four Clues, that buys me a denouement."
      - "You're all wondering why I've asked you down to the orchestra pit."
      - "The poison was never in the goblet, darlings, it was in his moustache glue."
      - "I lock the stage door, seat everyone, and reconstruct the evening from the overture on."
      - "Only one person knew the blackout would run long, and she's holding the prompt book."
      - "Laying the glove, the telegram and the sandbag in a row, I name the killer."
    do:
      - {add: -4, track: clues, of: who}
      - {add: 3, track: limelight, of: who}
    say: "{who} explains everything."
