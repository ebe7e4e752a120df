title: Terriers of Gas Street
about: "Small dogs with large opinions run a terraced street while their people are at work."
tracks:
  swagger: {start: 2, min: 0, max: 6}
  mud: {start: 0, min: 0, max: 5}
moves:
  dig:
    about: "A dog makes a hole."
    examples:
      - "I dig."
      - "I'm digging, obviously, it's a flower bed."
      - "A quick dig by the shed, and I'll take the mud."
      - "Front paws going like pistons, I tunnel under number nine's fence."
      - "Soil sprays out between my back legs all over the clean washing."
      - "I scrabble at the lawn until only my tail is showing."
      - "That bone is down here somewhere, and the tulips will have to go."
      - "I claw the sandpit out right down to the bricks."
    do:
      - {add: 1, track: mud, of: who}
    say: "{who} digs."
  bark:
    about: "A dog makes a great noise at an intruder."
    examples:
      - "I bark."
      - "I bark my head off at the window cleaner."
      - "Time for some serious barking, I think."
      - "Van! Van! There is a van! Everybody in the street, a van!"
      - "I yap through the letterbox so hard my feet leave the mat."
      - "Get off my wall, cat, I roar, again and again and again."
      - "From the back of the sofa I give the pigeon both lungs."
      - "I keep up such a racket that bedroom lights start coming on."
    do:
      - {add: 1, track: swagger, of: who}
    say: "{who} raises the alarm."
  beg:
    about: "A dog looks pitiful to get something from a human."
    examples:
      - "I beg."
      - "I'll go begging at the butcher's back door."
      - "Never mind my swagger, I'm sitting up to beg."
      - "I rest my chin on the builder's knee and gaze at his pasty."
      - "One trembling paw in the air, as though I've never been fed."
      - "I whimper at the old lady until she lifts the gate latch."
      - "Big wet eyes, from the biscuit to the child and back to the biscuit."
      - "I run through every trick I know in front of the chip shop queue."
    do:
      - {add: -1, track: swagger, of: who}
    say: "{who} looks starved."
  square_up:
    about: "A dog challenges {other} for rank or a prize."
    examples:
      - "I square up to {other}."
      - "I'm squaring up, {other}, that's my ball."
      - "Let's see who has more swagger, {other}."
      - "I walk round {other} on stiff legs with my hackles raised."
      - "This has been my lamp post since before you were whelped, {other}."
      - "I plant a paw on the sausage and show {other} one tooth."
      - "Nose to nose with {other}, I rumble like a small motorbike."
      - "Get out of that sunny patch, {other}, or be put out."
    do:
      - {add: -1, track: swagger, of: other}
    say: "{who} faces down {other}."
  make_up:
    about: "A dog mends a quarrel with {other}."
    examples:
      - "I make up with {other}."
      - "Come on, {other}, let's make up."
      - "I give {other} that swagger back, I was out of order."
      - "I drop my squeaky hedgehog at {other}'s feet and back away."
      - "Sorry about your ear, {other}, I thought it was a rat."
      - "I roll over and show {other} my belly, tail going hopefully."
      - "I creep up and lick the nose I nipped, if {other} lets me."
      - "You can have the warm end of the basket, {other}, no hard feelings."
    do:
      - {add: 1, track: swagger, of: other}
    say: "{who} and {other} are friends again."
