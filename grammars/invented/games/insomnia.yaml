title: Trial Group C
about: "Volunteers in a sleep study all dream of one corridor, and something is walking up it."
tracks:
  awake: {start: 5, min: 0, max: 6}
  doors: {start: 7, min: 0, max: 7}
moves:
  stay_up:
    about: "A character does something desperate to keep from sleeping."
    examples:
      - "I stay up."
      - "No chance, I'm staying up again."
      - "I need my Awake back, so I stay up however I can."
      - "I eat instant coffee out of the jar with a tongue depressor."
      - "Fully dressed, I stand under the cold shower doing my times tables."
      - "I tape a drawing pin under my chin so that nodding hurts."
      - "Laps of the day room, radio on full, and I'm not sitting down till breakfast."
      - "Every time my eyelids droop, I snap the rubber band on my wrist."
    do:
      - {add: 1, track: awake, of: who}
    say: "{who} fights off sleep."
  drift_off:
    about: "A character falls asleep and enters the corridor."
    examples:
      - "I drift off."
      - "I can't help it, I'm drifting off."
      - "I'll lose a Door and let myself drift off."
      - "I rest my head on the canteen table, and the tiles turn into that carpet."
      - "Give me ten minutes under, I want to see how close it's got."
      - "I swallow the blue pill, lie back, and count down from a hundred."
      - "Mid-sentence my cup slides out of my fingers and I'm gone."
      - "One long blink, and I'm standing under those humming lights again."
    do:
      - {add: 3, track: awake, of: who}
      - {add: -1, track: doors, of: who}
    say: "{who} is in the corridor."
  pinch:
    about: "A character drags {other} out of the dream."
    examples:
      - "I pinch {other}."
      - "{other} gets a pinch, a really hard one."
      - "I'm pinching {other} before another Door goes."
      - "Wake up, {other}, wake up, don't let it turn you round!"
      - "I empty the water jug over {other}'s pillow, ice and all."
      - "The needle's going wild, so I rip the electrodes off and haul {other} upright."
      - "I tip the mattress and dump {other} on the lino."
      - "Right beside {other}'s ear, I bang two bedpans together until their eyes open."
    do:
      - {add: 1, track: doors, of: other}
      - {add: -1, track: awake, of: other}
    say: "{who} wakes {other}."
  reality_check:
    about: "A character tests whether she is dreaming."
    examples:
      - "Reality check."
      - "Hang on, I want a reality check."
      - "Am I really Awake? Doing a reality check."
      - "I look at the clock, look away, and look at it again."
      - "Slowly, out loud, I count the fingers on my left hand."
      - "I hold my nose shut and see if I can still breathe through it."
      - "If this is real the light switch will work, so I flick it."
      - "I read the fire notice twice to see whether the words stay put."
    do:
      - {add: -1, track: awake, of: who}
    say: "{who} tests the world."
