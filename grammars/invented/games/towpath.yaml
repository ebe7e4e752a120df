title: Towpath
about: "Old friends take a dead man's narrowboat two hundred miles to his daughter, at walking pace."
tracks:
  miles: {start: 0, min: 0, max: 12}
  spirits: {start: 3, min: 0, max: 6}
moves:
  work_the_lock:
    about: "A character gets the boat through a lock."
    examples:
      - "I work the lock."
      - "I'll hop off and do this lock."
      - "Seven locks in a row, and I'm working all of them."
      - "I fit the windlass and crank the paddles until the water roars."
      - "Back against the beam, heels on the bricks, I walk the gate open."
      - "I run ahead to empty the chamber before the hire boat gets there."
      - "Keep her off the sill, I shout, letting the water out slowly."
      - "I shut the bottom gates behind us and bring her up nine feet."
    do:
      - {add: 1, track: miles, of: who}
    say: "{who} sees the boat through."
  tie_up:
    about: "A character moors the boat for the night."
    examples:
      - "I tie up."
      - "Let's tie up here, I'm doing it."
      - "I'm tying up early for the sake of my spirits."
      - "I hammer two pins into the bank and make the lines fast."
      - "I bring her in under the willows and switch the engine off."
      - "This'll do for tonight, I say, looping the rope through the ring."
      - "I step ashore with the centre line and pull us snug against the wharf."
      - "Fenders down, two half hitches, and we're outside a pub till morning."
    do:
      - {add: 1, track: spirits, of: who}
    say: "{who} moors."
  hand_over:
    about: "A character trusts {other} with the tiller."
    examples:
      - "I hand over to {other}."
      - "Handing over, {other}, she's all yours."
      - "I'll hand the tiller over to {other} for the tunnel."
      - "You steer, {other}, push left to go right, you'll be fine."
      - "I put {other}'s palm on the brass and go below."
      - "He'd have wanted you to take her across the aqueduct, {other}."
      - "I step off the stern deck and leave {other} in charge of sixty feet."
      - "My eyes are going, {other}, so you have the helm from here."
    do:
      - {add: 1, track: spirits, of: other}
    say: "{who} gives {other} the tiller."
  reminisce:
    about: "A character shares a memory of their dead friend with {other}."
    examples:
      - "I reminisce with {other}."
      - "{other} and I sit on the roof reminiscing."
      - "A bit of a reminisce with {other} would lift my spirits."
      - "Do you remember, {other}, when Len fell in here holding the birthday cake?"
      - "I show {other} the dent and tell how he got it in Wigan."
      - "He used to sing in every tunnel, {other}, always the same rotten song."
      - "I find his cap and tell {other} about the night we met him."
      - "Forty years ago, {other}, the three of us ate chips on that very bridge."
    do:
      - {add: 1, track: spirits, of: who}
    say: "{who} and {other} remember."
  postcard:
    about: "A player sums up the day as a message home."
    examples:
      - "I write a postcard."
      - "Postcard from me to finish the day."
      - "I'll do tonight's postcard, it's got a gasometer on it."
      - "Dear Maureen, four miles, two herons, one argument, wish you were here."
      - "I scribble to my grandson that we sank a bit but are better now."
      - "Greetings from somewhere near Stoke, where it has rained since Monday."
      - "I lick a stamp for three lines telling the office I'm not coming back."
      - "Dear all, knees holding up, have been bitten by a swan, love Dad."
    say: "{who} writes home."
