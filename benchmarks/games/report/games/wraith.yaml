title: Sitting Tenants
about: "The ghosts of an old house try to get rid of the couple who are renovating it."
tracks:
  presence: {start: 3, min: 0, max: 6}
  peace: {start: 0, min: 0, max: 5}
moves:
  rattle:
    about: "A ghost moves or bangs something in the house."
    examples:
      - "I rattle something."
      - "They've just dropped off, so I'll rattle the pipes."
      - "One presence to give the windows a good rattling."
      - "I nudge their wedding photograph along the shelf until it tips off the end."
      - "Every cupboard in the new kitchen, I slam them one after another."
      - "I drag my old trunk across the attic boards at three in the morning."
      - "As the builder reaches for his spirit level, I send it skidding downstairs."
      - "I knock three times from inside the wall they've only just plastered."
    do:
      - {add: -1, track: presence, of: who}
    say: "{who} goes bump."
  appear:
    about: "A ghost lets the living see her."
    examples:
      - "I appear."
      - "Enough hints, I'm appearing at the foot of the bed."
      - "I'll burn two presence and appear, full length, in daylight."
      - "When she wipes the steam off the mirror, my face is behind her shoulder."
      - "I gather myself out of the dust on the landing, still dripping pond water."
      - "The estate agent looks up and there I am, head under my arm."
      - "I let the baby monitor show me standing quite still beside the wardrobe."
      - "Look at me, madam. Yes, here, in the shroud. This is my parlour."
    do:
      - {add: -2, track: presence, of: who}
    say: "{who} is seen."
  remember:
    about: "A ghost recovers a piece of her life."
    examples:
      - "I remember."
      - "That wallpaper sets me off, and I start remembering."
      - "I'd like a point of peace, so I'll remember something about the nursery."
      - "It comes back to me: I was carrying plums the day the telegram arrived."
      - "I had a sister. Her name was Ada, and she bit her nails."
      - "Touching the notches on the door frame, I suddenly know whose heights they were."
      - "There was a piano here once, and I played it badly every Sunday."
      - "The smell of paraffin brings back my last evening, and who locked the door."
    do:
      - {add: 1, track: peace, of: who}
    say: "Something comes back to {who}."
  forgive:
    about: "A ghost lets go of an old grievance against {other}."
    examples:
      - "I forgive {other}."
      - "It's been ninety years, I think I can forgive {other}."
      - "Peace for us both, then, because I'm forgiving {other}."
      - "You didn't know the stair was rotten, {other}. I've stopped blaming you."
      - "I tell {other} that the business with the will no longer matters to me."
      - "So you married him, {other}. I find I'm not angry any more."
      - "I take {other}'s cold hand and say the arsenic is all in the past."
      - "We were both frightened that night, {other}, and I hold nothing against you."
    do:
      - {add: 1, track: peace, of: who}
      - {add: 1, track: peace, of: other}
    say: "{who} forgives {other}."
  anchor:
    about: "A ghost keeps {other} from fading away."
    examples:
      - "I anchor {other}."
      - "I can see the wall through {other}, so I'm anchoring, quickly."
      - "Have some of my presence, {other}, you're nearly gone."
      - "I say {other}'s full name over and over until the outline comes back."
      - "Stay with me, {other}, hold the banister, this is still your house."
      - "I snatch the old locket from the skip and press it into {other}'s thinning fingers."
      - "As the priest chants, I wrap both arms round {other} and refuse to let go."
      - "Don't drift, {other}, follow my voice, I'm pulling you back in."
    do:
      - {add: -1, track: presence, of: who}
      - {add: 2, track: presence, of: other}
    say: "{who} holds {other} here."
