title: Most Likely To
about: "High-school seniors stumble through the last month before graduation in 1998."
tracks:
  cool: {start: 2, min: 0, max: 6}
  grades: {start: 3, min: 0, max: 6}
moves:
  skip:
    about: "A student stays away from class."
    examples:
      - "I skip."
      - "It's way too nice out, I'm skipping fifth period."
      - "My grades can take it, I'll skip chem."
      - "I ask for the bathroom pass and just keep walking to the parking lot."
      - "Hello, this is my mother, I mean her mother, she has a terrible fever."
      - "When the bell rings I'm under the bleachers with my headphones on."
      - "I stay on the bus right past school and get off at the arcade."
      - "Forget the pep rally and forget algebra, I'm driving to the lake."
    do:
      - {add: -1, track: grades, of: who}
      - {add: 1, track: cool, of: who}
    say: "{who} is marked absent."
  cram:
    about: "A student studies hard at the last minute."
    examples:
      - "I cram."
      - "The final's tomorrow? Okay, cramming."
      - "I have to get my grades up, so I cram all weekend."
      - "I read the entire history textbook overnight on six cans of cola."
      - "Can't come to the party, I've got two hundred French verbs to learn."
      - "Between customers at the video store, I flip through my biology flash cards."
      - "I sit in the hallway muttering trig formulas until the teacher unlocks the door."
      - "Flashlight in my teeth, I finally start Hamlet at two in the morning."
    do:
      - {add: 1, track: grades, of: who}
      - {add: -1, track: cool, of: who}
    say: "{who} hits the books."
  confess_a_crush:
    about: "A student admits to having feelings for {other}."
    examples:
      - "I confess my crush to {other}."
      - "Oh no, I'm doing it, I'm confessing my crush on {other}."
      - "There goes my cool, because {other} is about to hear about the crush."
      - "I've liked you since the seventh grade field trip, {other}. Like, liked you."
      - "I hand {other} a mixtape and admit that every song is about us."
      - "I don't even need a math tutor, {other}, I just wanted to sit near you."
      - "In {other}'s yearbook I write, I'm in love with you, and watch it get read."
      - "On the water tower I blurt out that I can't stop thinking about {other}."
    do:
      - {add: -1, track: cool, of: who}
      - {add: 1, track: cool, of: other}
    say: "{who} finally tells {other}."
  start_a_rumour:
    about: "A student spreads a story about {other}."
    examples:
      - "I start a rumour about {other}."
      - "Fine, then there's going to be a rumour about {other} by lunch."
      - "I'm taking {other}'s cool down with a nasty little rumour."
      - "You didn't hear it from me, but {other} paid somebody to write that essay."
      - "I tell the biggest mouth in marching band that {other} flooded the gym."
      - "Apparently {other}'s cousin in Hollywood doesn't even exist. Pass it on."
      - "On the bathroom stall I write that {other} failed the driving test five times."
      - "I get on three-way calling and mention that {other} stole the mascot money."
    do:
      - {add: -1, track: cool, of: other}
    say: "Thanks to {who}, everyone is talking about {other}."
  montage:
    about: "A player skips through time in a run of quick shots set to music."
    examples:
      - "I call a montage."
      - "This totally needs a montage, and I'm taking it."
      - "Makeover montage for me, please, and a point of cool."
      - "Cue the ska song: me in nine different thrift store jackets, one after another."
      - "Quick cuts of me falling off the skateboard, falling again, then finally landing it."
      - "The guitars kick in and we see a week of me painting the prom banner."
      - "Calendar pages fly by while I mow lawns and the money jar fills up."
      - "Over one power ballad, shot by shot, my rusty station wagon becomes beautiful."
    do:
      - {add: 1, track: cool, of: who}
    say: "The music swells for {who}."
