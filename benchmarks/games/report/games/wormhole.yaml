title: The Wrong End of the Wormhole
about: "A survey starship's officers look for a way home from the far side of the galaxy."
tracks:
  power: {start: 5, min: 0, max: 8}
  data: {start: 0, min: 0, max: 6}
moves:
  scan:
    about: "An officer turns the ship's sensors on something."
    examples:
      - "I scan it."
      - "Running a full scan on that moon before anybody lands."
      - "We need more data, so I'm scanning the wreck."
      - "I sweep the nebula in infrared, looking for anything warmer than dust."
      - "Computer, how many life signs aboard that thing, and what are they breathing?"
      - "I launch a probe into the anomaly and watch the telemetry roll in."
      - "Give me ten seconds, Captain, I'm getting a spectrum off their hull."
      - "I swing the big dish round and map the gravity ripples behind us."
    do:
      - {add: 1, track: data, of: who}
    say: "{who} has readings."
  hail:
    about: "An officer opens communication with strangers."
    examples:
      - "I hail them."
      - "Before anyone shoots, I'm hailing the big one."
      - "Let's try a hail on all frequencies, nice and friendly."
      - "Unidentified vessel, this is the survey ship Marigold. We are lost and mean no harm."
      - "I flash the first twenty primes at them with our docking lights."
      - "Straightening my uniform, I open a channel and greet whatever appears on screen."
      - "To the beings on the fourth planet, hello, is anybody receiving this?"
      - "I feed our greeting through the translator and beam it at the crystal station."
    do:
      - {add: -1, track: power, of: who}
      - {add: 1, track: data, of: who}
    say: "{who} opens a channel."
  jump:
    about: "An officer takes the ship faster than light."
    examples:
      - "I jump."
      - "No time for the maths, I'm jumping us blind."
      - "That's two power for a jump, and I'm paying it."
      - "I shove both levers forward and the stars smear into long blue lines."
      - "All hands, grab something bolted down, we fold space in three, two, one."
      - "I lock onto the distant pulsar and light the drive with torpedoes closing."
      - "One turn of the brass key and I put us nine light years away."
      - "I point our nose down the throat of the rift and punch through."
    do:
      - {add: -2, track: power, of: who}
    say: "{who} takes the ship elsewhere."
  reroute:
    about: "An officer sends her station's power to {other}."
    examples:
      - "I reroute to {other}."
      - "Rerouting everything I've got to {other}'s console."
      - "Take a point of my power, {other}, you need it more."
      - "I kill the gravity on deck six and feed the difference to {other}."
      - "You've got my reserve batteries, {other}, so make that shield hold."
      - "I yank the cable out of my own panel and plug it into {other}'s."
      - "Hydroponics can sit in the dark, {other}. Forty megawatts, coming your way."
      - "Flipping breakers down the row, I dump the laser capacitors into {other}'s engines."
    do:
      - {add: -1, track: power, of: who}
      - {add: 1, track: power, of: other}
    say: "{who} lights up {other}'s board."
  technobabble:
    about: "A player invents some science that solves the problem."
    examples:
      - "I technobabble."
      - "Stand back, I'm about to technobabble us out of this."
      - "I'm cashing in two data for some technobabble."
      - "If we invert the tachyon lattice, the radiation should actually recharge our core!"
      - "Of course! It's a subharmonic echo, so we simply detune the graviton manifold."
      - "I scribble on the viewport, proving that chronitons flow backwards through cold plasma."
      - "In theory, a phased neutrino bath would make the hull briefly imaginary."
      - "I explain that the flux coils can be depolarised with ordinary galley vinegar."
    do:
      - {add: -2, track: data, of: who}
      - {add: 2, track: power, of: who}
    say: "What {who} says might just work."
