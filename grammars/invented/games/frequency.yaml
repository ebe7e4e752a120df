title: Open Frequency
about: "After the plague, a few people who will never meet keep each other company by radio."
tracks:
  battery: {start: 5, min: 0, max: 6}
  hope: {start: 3, min: 0, max: 6}
moves:
  broadcast:
    about: "A survivor speaks to anyone who might be listening."
    examples:
      - "I broadcast."
      - "I'll do my evening broadcast now."
      - "One battery to put a call out on all bands."
      - "To anyone alive out there, this is the water tower at Millbrook, day four hundred."
      - "I key the microphone and read the weather to the whole empty continent."
      - "If you can hear this, we have clean wells and the north road is open."
      - "I sweep up the dial, repeating my name and position on each channel."
      - "Good evening, world, or what's left, I saw a deer in the bank today."
    do:
      - {add: -1, track: battery, of: who}
      - {add: 1, track: hope, of: who}
    say: "{who} is on the air."
  dedicate:
    about: "A survivor plays or sings something for {other}."
    examples:
      - "I dedicate a song to {other}."
      - "This one's dedicated to {other}, up in the hills."
      - "I'll play something to give {other} a bit of hope."
      - "I hold the microphone to the gramophone and put on {other}'s wedding waltz."
      - "I only know three chords, {other}, but happy birthday, here goes."
      - "I found that cassette you wanted, {other}, so sit down and listen."
      - "Softly, through the static, I sing until {other} can get to sleep."
      - "I drag the school piano over to the transmitter and play for {other}."
    do:
      - {add: -1, track: battery, of: who}
      - {add: 2, track: hope, of: other}
    say: "{who} plays one for {other}."
  sign_off:
    about: "A survivor ends her transmission for the night."
    examples:
      - "I sign off."
      - "That's me signing off, folks."
      - "I'd better save my battery and go quiet."
      - "Same time tomorrow, if there is one, over and out."
      - "I click the set off and watch the valves fade from orange to nothing."
      - "Goodnight, all stations, bolt your doors, this is Kestrel going silent."
      - "I hang up the headphones and pull the clips off the car battery."
      - "The candle's nearly gone, so I say my goodbyes and lower the aerial."
    do:
      - {add: 2, track: battery, of: who}
      - {add: -1, track: hope, of: who}
    say: "{who} goes off the air."
