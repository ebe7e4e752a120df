title: Unwound
about: "Clockwork toys in a shut-up shop try to reach the street, and none can reach its own key."
tracks:
  spring: {start: 4, min: 0, max: 6}
moves:
  wind_up:
    about: "A toy turns the key of {other}."
    examples:
      - "I wind {other} up."
      - "Turn round, {other}, you need winding."
      - "I'll put two back on {other}'s spring."
      - "I grip {other}'s key between my cymbals and give it three turns."
      - "Click, click, click, is that tight enough for you, {other}?"
      - "I hook my beak through the brass loop in {other}'s back and walk in circles."
      - "Don't stop now, {other}, I say, cranking as hard as I can."
      - "I twist the little handle until {other}'s eyelids flutter open again."
    do:
      - {add: -1, track: spring, of: who}
      - {add: 2, track: spring, of: other}
    say: "{who} winds {other}."
  party_piece:
    about: "A toy solves a problem with the one trick that it was built to do."
    examples:
      - "I do my party piece."
      - "This is a job for my party piece."
      - "One spring for the party piece, stand back."
      - "I turn my famous backflip and land on top of the till."
      - "I was made to peck, so I peck clean through the parcel string."
      - "I pirouette on the spot, reeling the blind cord round my waist."
      - "Drumming is all I know, and I drum the jar off the shelf."
      - "Sparks shoot from my chest, as advertised on the box, and light the candle."
    do:
      - {add: -1, track: spring, of: who}
    say: "{who} performs."
  run_down:
    about: "A toy comes to a stop and says a last few words."
    examples:
      - "I run down."
      - "That's me running down, right by the door."
      - "Spring's at nothing, so here's where I run down."
      - "My steps get slower and slower until one foot stays in the air."
      - "Tell the rocking horse that I always, I always, I al..."
      - "My tune sags, note by note, and ends before the chorus."
      - "There's one last tick inside me and my head droops forward."
      - "Go on without me, I whisper, as my wheels stop turning."
    do:
      - {add: -6, track: spring, of: who}
    say: "{who} is still."
  shelf_life:
    about: "A player adds a fact about the shop that her toy saw in its years on display."
    examples:
      - "Shelf life."
      - "I'm using shelf life, there's a cat flap."
      - "From my shelf life I know the third stair is missing."
      - "Eleven years in the window taught me that the postman comes at seven."
      - "I once watched the owner hide a spare latchkey in the doll's house."
      - "I'm adding a detail: the model railway goes right behind the counter."
      - "From up top I could always see a crack in the skylight."
      - "Let it be true that there's an oil can under the kites."
    say: "{who} knows this shop."
