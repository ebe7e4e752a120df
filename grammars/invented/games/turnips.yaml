title: Turnips at Dawn
about: "Allotment neighbours compete, mostly politely, in the months before the village show."
tracks:
  crop: {start: 1, min: 0, max: 8}
  pride: {start: 2, min: 0, max: 5}
moves:
  potter:
    about: "A gardener does small, patient work on her plot."
    examples:
      - "I potter."
      - "Just pottering this week, I think."
      - "I'll have a potter and put one on my crop."
      - "I thin the carrots and tie in the sweet peas, radio on."
      - "Up and down with the watering can until the light goes."
      - "I hoe between the onions and pick caterpillars into a jam jar."
      - "I spend Sunday tucking fresh straw underneath each of the marrows."
      - "A bit of weeding, a bit of compost, a kind word to the leeks."
    do:
      - {add: 1, track: crop, of: who}
    say: "{who} potters."
  boast:
    about: "A gardener makes a grand claim about her vegetables."
    examples:
      - "I boast."
      - "I'm having a good boast in the pub."
      - "Put my pride up, there's a boast coming."
      - "They'll need to widen the tent door for my pumpkin this year."
      - "I announce that my parsnips go down further than the church well."
      - "You might as well engrave the cup now and save time."
      - "I had to climb my runner beans with a packed lunch."
      - "Thumbs in my braces, I declare that no finer beetroot exists in England."
    do:
      - {add: 1, track: pride, of: who}
    say: "{who} talks big."
  borrow:
    about: "A gardener gets the loan of something from {other}."
    examples:
      - "I borrow from {other}."
      - "{other}, could I borrow your good spade?"
      - "I swallow my pride and go borrowing off {other}."
      - "You wouldn't have a spare bit of netting till Tuesday, {other}?"
      - "I wheel {other}'s barrow away, promising to have it back by teatime."
      - "Lend us your hose, {other}, mine's perished right through."
      - "I knock on {other}'s shed and ask for the use of the paraffin heater."
      - "I only need your ladder for an hour, {other}, honestly."
    do:
      - {add: -1, track: pride, of: who}
      - {add: 1, track: crop, of: who}
    say: "{who} borrows from {other}."
  faint_praise:
    about: "A gardener insults the produce of {other} with a compliment."
    examples:
      - "I give {other} faint praise."
      - "A little faint praise over the fence for {other}."
      - "Let's dent {other}'s pride, ever so nicely."
      - "What sweet radishes, {other}. Oh, they're turnips? Well, how brave."
      - "I tell {other} it's lovely to see someone not worrying about weeds."
      - "The slugs certainly seem to enjoy your lettuces, {other}."
      - "I smile at {other}'s cucumber and say straightness isn't everything."
      - "That's really very good, {other}, for someone with your soil."
    do:
      - {add: -1, track: pride, of: other}
    say: "{who} is kind to {other}, in a way."
  weather:
    about: "A player declares what the sky does this week."
    examples:
      - "I call the weather."
      - "My go on the weather, and it's drizzle."
      - "Weather card: you're all going to hate me."
      - "On the ninth of May there comes a hard, late frost."
      - "I'm giving us three weeks without a drop, and a hosepipe ban."
      - "Hail the size of peas sweeps over the plots on Wednesday."
      - "Let's have soft rain every night and warm sun every morning."
      - "A gale gets up from the west and goes looking for greenhouses."
    say: "{who} turns the weather."
