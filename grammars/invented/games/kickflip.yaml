title: Kickflip Summer
about: "Fourteen-year-olds skate a condemned car park in the summer before they go to different schools."
tracks:
  skin: {start: 5, min: 0, max: 5}
  stoke: {start: 2, min: 0, max: 6}
moves:
  send_it:
    about: "A character commits to a frightening trick."
    examples:
      - "I send it."
      - "Sending it."
      - "Full send, I'm spending stoke."
      - "Three hard pushes and I ollie the whole stair set."
      - "I put my tail on the edge, lean forward, and drop in for the first time ever."
      - "Okay, I'm going for the handrail."
      - "No more run-ups, this time I actually pop it over the gap."
      - "I bomb the exit ramp from level six without putting a foot down."
      - "Are you filming? Because I'm only trying this heelflip off the roof once."
    do:
      - {add: -1, track: stoke, of: who}
    say: "{who} goes for it."
  bail:
    about: "A character backs out of a trick or a hard moment."
    examples:
      - "I bail."
      - "Nope, bailing."
      - "I kick the board away at the last second and run it out."
      - "This is getting way too real, so I say my mum wants me home."
      - "I roll up to the edge, look down, and pretend my lace is undone."
      - "Yeah, I bail on that whole conversation."
    do:
      - {add: -1, track: stoke, of: who}
      - {add: 1, track: skin, of: who}
    say: "{who} thinks better of it."
  hype:
    about: "A character cheers {other} on."
    examples:
      - "I hype {other} up."
      - "Hyping {other}."
      - "Let's go, {other}!"
      - "That was so close, {other}, next try is the one, I can feel it."
      - "I bang my deck on the concrete and chant {other}'s name."
      - "Have a stoke, {other}, you're a legend."
      - "You're the best skater in this whole rubbish town, {other}, and you know it."
      - "I do a stadium announcer voice introducing {other} to the pigeons."
    do:
      - {add: 1, track: stoke, of: other}
    say: "{who} cheers {other} on."
  kerb_talk:
    about: "A character admits something real to {other} between runs."
    examples:
      - "Kerb talk with {other}."
      - "I want a kerb talk, {other}."
      - "I sit down by {other}, picking at my grip tape, and say Dad's moved out."
      - "Don't laugh, {other}, but I'm scared I won't make any friends there."
      - "I pass {other} the slushie and admit I failed the entrance exam on purpose."
      - "I don't even like skating that much, {other}, I just like being here."
      - "I open up to {other} a bit."
    do:
      - {add: 1, track: stoke, of: who}
      - {add: 1, track: stoke, of: other}
    say: "{who} gets honest with {other}."
  slam:
    about: "The GM tells a character that she has fallen hard."
    examples:
      - "That's a slam, {who}."
      - "You slam."
      - "Lose a skin, {who}."
      - "{who}, your wheel finds a pebble and you land on your chin."
      - "The board shoots out, {who}, and you leave most of an elbow on the ramp."
      - "Ouch, that costs you a point of skin."
      - "You clip the top step and hit the tarmac flat, {who}, all the wind gone."
    do:
      - {add: -1, track: skin, of: who}
    say: "{who} hits the concrete."
