title: Edge Pieces
about: "A family shares the care of a father who is losing his memory. There is no GM."
tracks:
  patience: {start: 4, min: 0, max: 6}
  pieces: {start: 1, min: 0, max: 8}
moves:
  remind:
    about: "A character gently tells Dad what is true."
    examples:
      - "I remind him."
      - "I remind Dad again, third time this morning."
      - "It'll cost me a patience, but he needs reminding."
      - "It's Tuesday, Dad, and this is your house, you've lived here forty years."
      - "I point to each face in the album and say the names slowly."
      - "I'm Ruth, your eldest, I came yesterday too, with the soup."
      - "You retired, Dad, a long time ago, there's no bus to catch."
      - "I hold his hand and explain once more that Mum died in April."
    do:
      - {add: -1, track: patience, of: who}
      - {add: 1, track: pieces, of: who}
    say: "{who} tells him again."
  play_along:
    about: "A character joins Dad in what he believes."
    examples:
      - "I play along."
      - "He's happy, so I'm just going to play along."
      - "Easier to play along today and get some patience back."
      - "She's only popped to the shops, Dad, she'll be home for tea."
      - "He thinks I'm his brother Len, so I ask how the pigeons are doing."
      - "The foreman rang, Mr Hale, and he says you've got the day off."
      - "I help him pack his kitbag and agree the ship sails at dawn."
      - "Yes, it's a lovely hotel, isn't it, shall I order us breakfast?"
    do:
      - {add: 1, track: patience, of: who}
    say: "{who} meets him where he is."
  take_over:
    about: "A character relieves {other} of the caring for a while."
    examples:
      - "I take over from {other}."
      - "Let me take over, {other}, you're wrecked."
      - "I'm taking over so {other} can get some patience back."
      - "Go home and have a bath, {other}, I'll do his pills and pyjamas."
      - "I lift the spoon out of {other}'s hand and sit down in that chair."
      - "I've booked the week off, {other}, so the nights are mine until Sunday."
      - "I turn up with an overnight bag and steer {other} towards the front door."
      - "You did the last three appointments, {other}, I'm driving him to this one."
    do:
      - {add: 2, track: patience, of: other}
      - {add: -1, track: patience, of: who}
    say: "{who} relieves {other}."
  snap:
    about: "A character loses her temper with Dad."
    examples:
      - "I snap."
      - "I think this is where I snap at him."
      - "That's my patience gone, I just lose it."
      - "For God's sake, Dad, nobody has stolen your bloody wallet!"
      - "I slam the plate down so hard the peas go everywhere."
      - "Ask me what time it is once more and I swear I'll scream."
      - "I yank the coat off him and shout that he isn't going anywhere."
      - "Why can you remember the milkman's horse and not your own daughter?"
    do:
      - {add: -2, track: patience, of: who}
    say: "{who} snaps, and the room goes quiet."
  good_day:
    about: "A player spends a piece to describe Dad being himself again."
    examples:
      - "It's a good day."
      - "I'd like to spend a piece on a good day."
      - "Can we have a good day now? I'll pay for it."
      - "Here's my token, and this morning he looks up and says my name."
      - "I'm cashing this in so he sings every verse without a stumble."
      - "For one hour the fog lifts, and he asks how my divorce is going."
      - "Let's say he wakes up clear as a bell and beats me at cribbage."
      - "I put one in the bowl, and he's there, really there, telling his awful jokes."
    do:
      - {add: -1, track: pieces, of: who}
      - {add: 2, track: patience, of: who}
    say: "{who} has him back for a while."
