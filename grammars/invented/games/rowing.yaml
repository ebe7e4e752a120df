title: Fourth Boat
about: The worst crew in the college has one week of river races to avoid finishing last.
tracks:
  lungs: {start: 5, min: 0, max: 6}
  rhythm: {start: 2, min: 0, max: 5}
moves:
  push:
    about: "A rower spends everything on a burst of speed."
    examples:
      - "I push."
      - "Big push from me, right here under the bridge."
      - "I'll spend two lungs and push for ten."
      - "I stamp on the footplate and haul until my vision goes sparkly."
      - "Their stern's right there, so I wind it up to forty strokes a minute."
      - "I empty the tank past the pub, blisters bursting on the handle."
      - "Now, now, now, everything we've got, I scream, and bend the oar."
      - "My thighs are on fire and I drive harder anyway, all the way to the post."
    do:
      - {add: -2, track: lungs, of: who}
    say: "{who} pulls for the line."
  follow:
    about: "A rower matches her stroke to that of {other}."
    examples:
      - "I follow {other}."
      - "You set it, {other}, I'm following."
      - "I'll pick up {other}'s rhythm."
      - "I fix my eyes on {other}'s neck and slide when that seat slides."
      - "My blade drops in at the very same instant as {other}'s, one splash."
      - "Count it out loud for me, {other}, and I'll come in with you."
      - "I stop rushing and breathe in time with {other} until we swing together."
      - "Eyes shut, I listen for the clunk of {other}'s oarlock and match it."
    do:
      - {add: 1, track: rhythm, of: who}
      - {add: 1, track: rhythm, of: other}
    say: "{who} falls in with {other}."
  easy:
    about: "A rower slackens off to get her breath back."
    examples:
      - "I go easy."
      - "Taking it easy for this stretch, don't tell the cox."
      - "I need my lungs back, so easy oars for me."
      - "I make a tremendous face while putting no weight on the blade at all."
      - "I slump over the handle and let the boat drift under the willows."
      - "Just paddling for a minute, chaps, or you'll all see my porridge again."
      - "I let the others carry me round the bend while I gulp some air."
      - "I lay my oar flat on the water and reach for my bottle."
    do:
      - {add: 2, track: lungs, of: who}
      - {add: -1, track: rhythm, of: who}
    say: "{who} eases off."
