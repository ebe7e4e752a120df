title: Tuesday Again
about: "Guests at an airport hotel are stuck living the same day over and over."
tracks:
  clues: {start: 0, min: 0, max: 8}
  weariness: {start: 0, min: 0, max: 6}
moves:
  start_over:
    about: "A character gives up on this loop and restarts the day."
    examples:
      - "I start over."
      - "Well, this one's ruined, I'm starting over."
      - "Mark me a weariness, I want to start the day over."
      - "I close my eyes, and it's six again and the same song is playing."
      - "See you all at breakfast, none of this will have happened."
      - "I step into the revolving door backwards and come out into this morning."
      - "With the police pounding on my room, I wind the watch back to dawn."
      - "Scrap this attempt, I'm waking up in 414 with the phone ringing."
    do:
      - {add: 1, track: weariness, of: who}
    say: "{who} wakes up on Tuesday."
  call_it:
    about: "A character predicts an event because she has seen it before."
    examples:
      - "I call it."
      - "I've seen this bit, so I'm calling it: the lift jams."
      - "I'll spend a clue to call it before it happens."
      - "In four seconds that waiter drops the tray and the dog gets loose."
      - "Without looking up I say the manager's next sentence along with him."
      - "Your phone's about to ring, madam, and it's your sister in Lisbon."
      - "I count down on my fingers and point just as the sprinklers go off."
      - "On a napkin I write the afternoon's cancelled flights, in order, before they're announced."
    do:
      - {add: -1, track: clues, of: who}
    say: "{who} knows what happens next."
  compare_notes:
    about: "A character pools what she has learned with {other}."
    examples:
      - "I compare notes with {other}."
      - "Bar, now, {other}, we need to compare notes."
      - "I'll swap clues with {other} over lunch."
      - "I had the pilot in the lobby at noon, {other}, where did you have him?"
      - "I lay my timeline beside {other}'s and look for the gap."
      - "Tell me what you saw in the basement, {other}, and I'll give you the roof."
      - "Using sugar packets, {other} and I map everyone's movements on the table."
      - "In my last go the clock stopped at nine, {other}, did yours?"
    do:
      - {add: 1, track: clues, of: who}
      - {add: 1, track: clues, of: other}
    say: "{who} and {other} compare notes."
  day_off:
    about: "A character wastes a loop on pleasure."
    examples:
      - "I take a day off."
      - "No investigating, this loop's my day off."
      - "My weariness is at five, I need a day off."
      - "I order everything on the room service menu and eat it in the bath."
      - "The universe can fix itself today, I'll be by the pool."
      - "I borrow a baggage cart and race it up and down the runway, whooping."
      - "Champagne for the whole lobby, on my card, it's not like the bill comes."
      - "This time I stay under the duvet and watch nine hours of cartoons."
    do:
      - {add: -2, track: weariness, of: who}
    say: "{who} lets a Tuesday go by."
  confess:
    about: "A character tells {other} a secret, hoping that the loop will erase it."
    examples:
      - "I confess to {other}."
      - "It's nearly midnight, so I'll confess something to {other}."
      - "Confession time, {other}, it might help my weariness."
      - "You won't remember this, {other}, but I've been in love with you for ninety Tuesdays."
      - "On the fire escape I tell {other} I never meant to board that plane."
      - "I found the way out weeks ago, {other}, and I hid it."
      - "Staring at the carpet, I admit to {other} that there's no job in Toronto."
      - "The truth is, {other}, I read your diary every morning while you're at the buffet."
    do:
      - {add: -1, track: weariness, of: who}
    say: "{who} confesses to {other}."
