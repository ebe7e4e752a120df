title: Under the Barrow
about: Hungry villagers go down into an old queen's burial mound with too few candles.
tracks:
  candles: {start: 5, min: 0, max: 6}
  nerve: {start: 4, min: 0, max: 6}
moves:
  listen:
    about: "A character keeps still and tries to hear what lies beyond."
    examples:
      - "I listen."
      - "Before anyone touches that door I want to listen at it."
      - "I'll burn some candle time on a listen here."
      - "I press my ear against the slab and hold my breath."
      - "Hush, all of you, I'm trying to make out what that scraping is."
      - "Lying flat by the drain, I try counting how many voices are down there."
      - "I shut my eyes and cup a hand to my ear, any footsteps?"
      - "She sets her tin mug against the wall and leans her head on it."
    do:
      - {add: -1, track: candles, of: who}
    say: "{who} listens in the dark."
  force_it:
    about: "A character opens something shut by main strength."
    examples:
      - "I force it."
      - "No key? Fine, we're forcing it, stand back."
      - "I don't care if it costs a candle, I'll force the thing."
      - "I wedge my spade under the coffin lid and put all my weight on."
      - "Three steps back, then shoulder first into the rotten planks."
      - "Those hinges are green with age, so I hammer them until they give."
      - "I get both boots against the wall and haul on the grating."
      - "He works the crowbar into the crack and heaves till the stone shifts."
    do:
      - {add: -1, track: candles, of: who}
    say: "{who} forces a way."
  steady:
    about: "A character calms {other}, who is frightened."
    examples:
      - "I steady {other}."
      - "{other} needs steadying before we go any deeper."
      - "Let me give {other} a nerve back."
      - "Look at me, {other}, not at the bones, and breathe when I breathe."
      - "I take {other}'s shaking hand and start talking about next spring's lambs."
      - "It's only wind in the shaft, {other}, and I'm right here behind you."
      - "I hum the harvest song close to {other}'s ear until the whimpering stops."
      - "You faced down the miller's bull, {other}, you can manage one more staircase."
    do:
      - {add: 1, track: nerve, of: other}
    say: "{who} steadies {other}."
  nerve_check:
    about: "The GM has a player roll to keep her head before something dreadful."
    examples:
      - "{who}, make a nerve check."
      - "Yeah, that's going to be a nerve check from you."
      - "Roll nerve for me, {who}, and don't add anything."
      - "The corpse has your face, {who}, so let's see whether you scream."
      - "Something cold takes your hand, roll to find out if you keep it together."
      - "{who}, pick up the dice, you need a four not to bolt."
      - "All the skulls turn towards you, {who}, give me a roll against panic."
      - "You're alone and the flame's gone blue, so I need a fear roll."
    do:
      - {add: -1, track: nerve, of: who}
    say: "{who}'s nerve is tested."
  rob_the_dead:
    about: "A character takes grave goods for herself."
    examples:
      - "I rob the dead."
      - "Well, we came here to rob the dead, so I'm robbing this one."
      - "That crown's worth a point of nerve, I'm having it."
      - "I twist the gold ring off her finger, and the finger comes too."
      - "Sorry, grandfather, but my children need those coins more than your eyelids do."
      - "The amber beads go off the altar and straight down my shirt."
      - "I hold my sack open and sweep in all the little silver horses."
      - "Very gently, she lifts the torc from what's left of his neck."
    do:
      - {add: -1, track: nerve, of: who}
    say: "{who} takes what was buried."
