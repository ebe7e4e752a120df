title: Truants
about: "Schoolchildren slip out for one day to find the escaped circus elephant, and the GM calls for Sneak and Brains rolls."
tracks:
  trouble: {start: 0, min: 0, max: 6}
  guts: {start: 3, min: 0, max: 5}
moves:
  sneak_roll:
    about: "The GM has a player roll to get past a grown-up unseen."
    examples:
      - "Give me a Sneak roll."
      - "{who}, roll Sneak against the caretaker."
      - "That's Sneak, difficulty ten, because of the gravel."
      - "Your mum is in that bus queue, {who}, roll to get by unseen."
      - "The staffroom window is wide open, so let the dice say how quiet you are."
      - "{who}, throw your d8 and hope the constable doesn't look behind the bins."
      - "Beat a six or the shop bell gives you away."
      - "You want to tiptoe past a sleeping ringmaster, {who}? Roll for it."
    say: "{who} tries to go unseen."
  brains_check:
    about: "The GM has a player roll to know or work out something."
    examples:
      - "{who}, make a Brains check."
      - "Sounds like Brains to me, go ahead and roll."
      - "Easy Brains check, {who}, you only need a five."
      - "You did this in geography last term, so roll to remember it."
      - "{who}, let's have a die to see if you can read the timetable."
      - "Roll, and if it's high you work out where those footprints are heading."
      - "Do you know what elephants eat, {who}? Ask the dice."
      - "Figuring out the lock gates will take a nine or better."
    say: "{who} thinks hard."
  fib:
    about: "A child tells a lie to a grown-up."
    examples:
      - "I fib."
      - "I'll tell her a tiny fib about the dentist."
      - "Fibbing again, mark me up one Trouble."
      - "Please, sir, our school's shut today because the boiler blew up."
      - "These forty buns are for my auntie, she's very poorly."
      - "I look the conductor in the eye and say I'm nineteen."
      - "We're doing a traffic survey, miss, our teacher is just round the corner."
      - "No, officer, we haven't seen anything large or grey all morning."
    do:
      - {add: 1, track: trouble, of: who}
    say: "{who} tells a whopper."
  dare:
    about: "A child challenges {other} to do something frightening."
    examples:
      - "I dare {other}."
      - "Double dare you, {other}, no backing out."
      - "It's a dare, {other}, and there's a point of Guts in it."
      - "Bet you won't go in that barn on your own, {other}."
      - "I make chicken noises at {other} and point to the top of the gasworks."
      - "Go on, {other}, touch its trunk, unless you're too scared."
      - "My best conker says {other} can't walk across the weir."
      - "If you're so brave, {other}, you knock on the headmaster's door."
    do:
      - {add: 1, track: guts, of: other}
    say: "{who} dares {other}."
  cover_for:
    about: "A child takes the blame that would fall on {other}."
    examples:
      - "I cover for {other}."
      - "Keep your mouth shut, {other}, I'm covering for you."
      - "Put {other}'s Trouble on my sheet instead."
      - "It was me that broke the greenhouse, mister, {other} wasn't even there."
      - "I snatch the catapult from {other} so I'm the one caught holding it."
      - "Don't ring {other}'s dad, the whole thing was my idea."
      - "I step forward and say I forced {other} to come along."
      - "You've had two detentions already, {other}, so I'll own up to this."
    do:
      - {add: 1, track: trouble, of: who}
      - {add: -1, track: trouble, of: other}
    say: "{who} takes the blame for {other}."
