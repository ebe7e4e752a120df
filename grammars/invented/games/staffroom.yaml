title: Staffroom
about: Teachers at a struggling comprehensive get through the week of the inspection.
tracks:
  authority: {start: 3, min: 0, max: 6}
  stress: {start: 2, min: 0, max: 8}
moves:
  the_look:
    about: "A teacher silences a class without raising her voice."
    examples:
      - "I give them the look."
      - "Back row gets the look."
      - "I'm using my authority, full look, over the glasses."
      - "I stop in the middle of a word and stare at Kyle until he sits."
      - "I'll wait, Year Nine. It's your own lunchtime that you're wasting."
      - "One eyebrow goes up, very slowly, and stays there until the humming stops."
      - "I stand in the doorway with my arms folded and let the silence spread."
      - "Without blinking I gaze at the boy on the windowsill, then at his chair."
    do:
      - {add: 1, track: authority, of: who}
    say: "{who} gives them the look."
  mark:
    about: "A teacher works through pupils' books."
    examples:
      - "I mark."
      - "I'm spending my free period marking."
      - "More stress, but those essays won't mark themselves, so here goes."
      - "I take sixty exercise books to bed with a red pen and some toast."
      - "Tick, tick, see me, tick, that is not how you spell volcano."
      - "In the car park I scribble a term's worth of feedback against the steering wheel."
      - "I grade the mock exams at the kitchen table until the birds start singing."
      - "I work down the pile, writing good effort on each one in green."
    do:
      - {add: 1, track: stress, of: who}
      - {add: 1, track: authority, of: who}
    say: "{who} gets through some marking."
  vent:
    about: "A teacher pours out her complaints to {other}."
    examples:
      - "I vent to {other}."
      - "{other}, have you got a minute? I need to vent."
      - "I'm offloading some stress on {other} by the kettle."
      - "They ate the experiment, {other}. Two degrees I've got, and they ate the experiment."
      - "I pull {other} into the stationery cupboard and rant about the new seating policy."
      - "If one more parent tells me he's gifted, {other}, I'm becoming a postman."
      - "All through bus duty I moan to {other} about the deputy head's emails."
      - "I collapse into the chair beside {other} and relive period five, with swearing."
    do:
      - {add: -2, track: stress, of: who}
      - {add: 1, track: stress, of: other}
    say: "{who} vents to {other}."
  observation:
    about: "The GM has an inspector watch a lesson, and {who} must roll."
    examples:
      - "{who}, observation."
      - "You're being observed, {who}, roll for it."
      - "Give me an authority roll for the inspector."
      - "{who}, a woman with a clipboard sits down at the back. Two dice, please."
      - "He asks a pupil what today's objective is, so roll and pray, {who}."
      - "There's a lanyard at your classroom door, {who}, let's see how this lesson scores."
      - "The lead inspector wants to see your plan, so make me a roll, minus one."
      - "{who}, they've picked your bottom set to visit, and you need an eight."
    do:
      - {add: 1, track: stress, of: who}
    say: "{who} is being observed."
  lose_a_free:
    about: "The GM takes a free period from {who} to fill in for an absent colleague."
    examples:
      - "{who}, you lose a free."
      - "That's your free gone, I'm afraid, {who}."
      - "Take a stress, {who}, you're on cover."
      - "There's a pink slip in your pigeonhole, {who}: Year Eight drama, starting now."
      - "Mr. Patel's gone home sick, so guess who's teaching German after lunch, {who}."
      - "{who}, put the coffee down, the office needs you to supervise swimming."
      - "Cross off your planning hour, the supply teacher has fled and you've got her class."
      - "That quiet period three you were counting on, {who}? It's now thirty children with recorders."
    do:
      - {add: 1, track: stress, of: who}
    say: "{who} loses a free period."
