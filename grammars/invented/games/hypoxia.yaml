title: Above Eight Thousand
about: "A climbing party has one night of good weather and too little oxygen."
tracks:
  air: {start: 4, min: 0, max: 6}
  height: {start: 2, min: 0, max: 9}
  clarity: {start: 5, min: 0, max: 5}
moves:
  push:
    about: "A character climbs higher."
    examples:
      - "I push."
      - "It's late, but I'm pushing for the top."
      - "One more Height, I push on up."
      - "One step, five breaths, another step, and the ridge slowly comes closer."
      - "I kick my front points into the blue ice and start up the couloir."
      - "I didn't sell my house to stop here, I'm going up."
      - "Sliding my clamp along the old rope, I haul myself over the rock step."
      - "I break trail through thigh-deep powder toward the south summit."
    do:
      - {add: 1, track: height, of: who}
      - {add: -1, track: air, of: who}
    say: "{who} climbs."
  turn_back:
    about: "A character gives up height to stay alive."
    examples:
      - "I turn back."
      - "That's two o'clock, I'm turning back."
      - "I'll drop two Height and turn back while I can."
      - "The mountain will be here next year, and I'd like my fingers to be."
      - "I take one look at that cloud and start down toward the col."
      - "Base camp, I'm done, I'm descending, have some soup on."
      - "Eighty metres short, I leave my daughter's photo in the snow and face downhill."
      - "I thread the rope and abseil back the way we came."
    do:
      - {add: -2, track: height, of: who}
      - {add: 1, track: clarity, of: who}
    say: "{who} starts down."
  swap_bottles:
    about: "A character gives her oxygen to {other}."
    examples:
      - "I swap bottles with {other}."
      - "{other}, we're swapping bottles, mine's fuller."
      - "Two of my Air go to {other}."
      - "I pull off my mask and hold it over {other}'s blue lips."
      - "Take my spare cylinder, {other}, I've climbed without it before."
      - "With numb thumbs I screw my regulator onto {other}'s hose and open it up."
      - "Breathe, {other}, that's my gas you're on, so don't waste it talking."
      - "While {other} isn't looking, I trade their empty for my last full one."
    do:
      - {add: -2, track: air, of: who}
      - {add: 2, track: air, of: other}
    say: "{who} gives {other} her oxygen."
  rouse:
    about: "A character forces {other} to stay awake and move."
    examples:
      - "I rouse {other}."
      - "I try rousing {other} before it's too late."
      - "{other} needs Clarity, so I'll rouse them."
      - "On your feet, {other}, people who sit down here never get up."
      - "I slap {other} across the goggles and shake them by the harness."
      - "Open your eyes, {other}, tell me your address, come on, out loud."
      - "I rub snow in {other}'s face until I get sworn at."
      - "Holding the radio to {other}'s ear, I yell that their wife says wake up."
    do:
      - {add: 1, track: clarity, of: other}
    say: "{who} shakes {other} awake."
  altitude_roll:
    about: "The GM has a character test her body against the thin air."
    examples:
      - "{who}, make an altitude roll."
      - "New hour, so altitude roll from you, {who}."
      - "Roll altitude for me, with your Clarity."
      - "{who}, your gloves suddenly feel much too warm, let's have two dice."
      - "There's a friendly stranger walking beside you, {who}, roll to see if you believe in him."
      - "You cough and it comes up pink, so I need a test, please."
      - "A night without gas, {who}, throw for how badly your head swells."
      - "{who}, you can't recall how this buckle works, try and get over an eight."
    do:
      - {add: -1, track: clarity, of: who}
    say: "The height works on {who}."
