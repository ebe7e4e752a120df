title: Gate Forty
about: "Strangers snowed in at an airport have one night to fall for each other. There is no GM."
tracks:
  hours: {start: 6, min: 0, max: 9}
  spark: {start: 0, min: 0, max: 6}
moves:
  pry:
    about: "A character asks {other} a question too personal for a stranger."
    examples:
      - "I pry into {other}'s life."
      - "I don't mean to pry, {other}, except I do."
      - "I'm going to pry a bit and see if {other} gives me a spark."
      - "So who's meeting you at arrivals, {other}, and do you want them to?"
      - "I nod at the pale stripe on {other}'s finger and ask what happened."
      - "You'll never see me again, {other}, so what's the worst thing you've done?"
      - "Why does somebody buy a one-way ticket in December, {other}?"
      - "I ask {other} whose calls those are that keep getting declined."
    do:
      - {add: 1, track: spark, of: other}
    say: "{who} asks {other} too much."
  kill_time:
    about: "A character invents a diversion in the empty terminal."
    examples:
      - "I kill time."
      - "Let's kill an hour in duty free."
      - "Just killing time, so knock one off my clock."
      - "I ride the moving walkway backwards, posing like a ship's figurehead."
      - "I lay out a vending machine banquet on top of my suitcase."
      - "I set up water bottles by the shuttered café and bowl with an orange."
      - "I make up life stories for everybody asleep on the benches."
      - "I find a luggage trolley and time myself from here to gate twelve."
    do:
      - {add: -1, track: hours, of: who}
      - {add: 1, track: spark, of: who}
    say: "{who} passes an hour."
  white_lie:
    about: "A character makes her life sound better than it is."
    examples:
      - "I tell a white lie."
      - "Little white lie here, it's only one night."
      - "That's a white lie, by the way, drop my spark."
      - "Oh, I'm an architect, I say, hiding my call centre lanyard."
      - "I claim I'm off to Lisbon for fun, and leave out the custody hearing."
      - "Single for years, I tell them, which is true if you count six days."
      - "I shave five years off my age and add a cottage by the sea."
      - "I hear myself say I normally fly business, which has never once happened."
    do:
      - {add: -1, track: spark, of: who}
    say: "{who} improves on the truth."
  delay:
    about: "A player spends spark to push back the departure."
    examples:
      - "Delay."
      - "I'm buying us another delay."
      - "Two spark for a delay, I'm not ready yet."
      - "The board flickers, and my six fifteen turns into a nine forty."
      - "I hand in these tokens, and the snow starts coming down again."
      - "Let's say the de-icing truck breaks down right in front of my plane."
      - "There's a chime, and a voice regrets that our crew is stuck in Oslo."
      - "I want more night, so they've just closed the second runway."
    do:
      - {add: -2, track: spark, of: who}
      - {add: 2, track: hours, of: who}
    say: "{who} gets a little longer."
