title: Dad in the Glovebox
about: "Half-siblings who barely know each other drive their father's ashes to the north coast."
tracks:
  miles: {start: 0, min: 0, max: 10}
  temper: {start: 1, min: 0, max: 5}
moves:
  drive:
    about: "A character takes the wheel and covers ground."
    examples:
      - "I drive."
      - "I'll drive the next stretch."
      - "Let's get some miles in, my turn driving."
      - "Keys, please, I can have us past Carlisle before it's dark."
      - "I shove the seat back, find third gear eventually, and join the motorway."
      - "While you all sleep I keep the Volvo at seventy through the rain."
      - "I take us over the pass, knuckles white, wipers going flat out."
      - "I pull out round the caravan and put my foot down."
    do:
      - {add: 2, track: miles, of: who}
      - {add: 1, track: temper, of: who}
    say: "{who} takes the wheel."
  pull_over:
    about: "A character stops the car to cool off."
    examples:
      - "I pull over."
      - "Pull over, pull over, I need a minute."
      - "My temper's at four, so we're pulling over."
      - "I swerve onto the verge, switch off, and rest my forehead on the wheel."
      - "Stop the car, I'm going to go and look at that sheep until I'm calm."
      - "Hazards on, I get out and stand on the gravel, just breathing."
      - "I turn in beside a burger van and say nobody speak for ten minutes."
      - "I park by the loch and throw stones at it until my arm hurts."
    do:
      - {add: -2, track: temper, of: who}
    say: "{who} stops the car."
  bicker:
    about: "A character picks a petty quarrel with {other}."
    examples:
      - "I bicker with {other}."
      - "Me and {other} are bickering again, and I started it."
      - "Just some light bickering to put {other}'s temper up."
      - "Do you have to eat crisps like that, {other}, one corner at a time?"
      - "I said left, {other}, I said it twice, in English."
      - "Every time {other} turns the heater up, I turn it straight back down."
      - "You've had the front seat since Preston, {other}, and my legs are longer."
      - "I start on at {other} about who paid for the last tank."
    do:
      - {add: 1, track: temper, of: other}
    say: "{who} starts on {other}."
  compare_notes:
    about: "A character trades with {other} what each of them knew of Dad."
    examples:
      - "I compare notes with {other}."
      - "Can we compare notes on him, {other}?"
      - "Over breakfast {other} and I get to comparing notes."
      - "Did he do the coin trick for you too, {other}? He told me he'd invented it."
      - "We had him Christmas Eve, {other}, so I suppose you got Christmas Day."
      - "I hold my seaside photo next to {other}'s, and he's in the same shirt."
      - "Mine never sang a note, {other}, are you telling me yours did?"
      - "I tell {other} he called me Captain, and ask what their name was."
    do:
      - {add: -1, track: temper, of: who}
      - {add: -1, track: temper, of: other}
    say: "{who} and {other} piece him together."
  scatter:
    about: "A character leaves a little of the ashes somewhere on the way."
    examples:
      - "I scatter some."
      - "This seems a good place to scatter a bit of him."
      - "I'll trade a mile to do a scattering here."
      - "I unscrew the lid and tip a spoonful over the racecourse rail."
      - "There you go, Dad, you always wanted to be left in a beer garden."
      - "I wind the window down on the bridge and open my fist."
      - "A pinch of him goes under the hedge outside his old school."
      - "I check the wind this time, then shake some out over the heather."
    do:
      - {add: -1, track: miles, of: who}
      - {add: -1, track: temper, of: who}
    say: "{who} leaves a little of him here."
