title: Heroes Emeritus
about: "Residents of a retirement home for superheroes notice a villain's plot, and nobody believes them."
tracks:
  vigour: {start: 3, min: 0, max: 5}
  dignity: {start: 3, min: 0, max: 6}
moves:
  still_got_it:
    about: "A character uses her old power."
    examples:
      - "I've still got it."
      - "Let's see if I've still got it."
      - "I hand the nurse my cane and lift the minibus."
      - "One vigour, and I fly."
      - "It takes three tries, but the old heat vision sputters on and melts the padlock."
      - "I walk through the wall, slowly."
      - "For the first time since 1989 I turn invisible, all but the slippers."
      - "Powers on."
      - "I take my teeth out and do the sonic scream."
    do:
      - {add: -2, track: vigour, of: who}
      - {add: 1, track: dignity, of: who}
    say: "{who} has still got it."
  nap:
    about: "A character dozes off."
    examples:
      - "I nap."
      - "Forty winks for me."
      - "I nod off in the conservatory with the crossword on my chest."
      - "Just resting my eyes, wake me for the doomsday device."
      - "Quick nap to get my vigour back."
      - "I recline the chair and I'm snoring in seconds."
    do:
      - {add: 2, track: vigour, of: who}
    say: "{who} is asleep."
  back_in_my_day:
    about: "A character tells a story of her prime."
    examples:
      - "Back in my day."
      - "I do a back in my day at the orderly."
      - "Did I ever tell you how I wrestled the Moon Tsar?"
      - "We didn't have satellites, we had a lamp on a roof and we were grateful."
      - "I get out the scrapbook."
      - "This is just like Lisbon in seventy-four, when I had one boot and no plan."
      - "War story, for a dignity."
      - "I treat the whole dining room to the saga of the atomic squid."
    do:
      - {add: 1, track: dignity, of: who}
    say: "{who} remembers the old days."
  bicker:
    about: "A character revives an old quarrel with {other}."
    examples:
      - "I bicker with {other}."
      - "You stole my catchphrase, {other}."
      - "Me and {other} start bickering again."
      - "Fifty years, {other}, and you still haven't paid for my jet."
      - "I bring up who really saved Chicago, looking straight at {other}."
      - "Oh, you were always a sidekick, {other}."
      - "Over the pudding I needle {other} about that awful silver costume."
    do:
      - {add: -1, track: dignity, of: other}
      - {add: 1, track: vigour, of: who}
    say: "{who} and {other} are at it again."
  lend_an_arm:
    about: "A character discreetly helps {other} with something that age has made hard."
    examples:
      - "I lend {other} an arm."
      - "Lean on me, {other}."
      - "I pretend I'm the one who needs a rest so {other} can sit down."
      - "I do up {other}'s cape clasp without saying anything."
      - "Lending an arm to {other} on the stairs."
      - "When {other} can't find her grandson's name, I murmur it."
      - "I loosen the jar lid before passing it to {other}."
      - "Let me save {other} some dignity here."
      - "Small print's terrible these days, {other}, shall I read it out?"
      - "I push {other}'s wheelchair."
      - "Up you come, {other}, nobody saw."
    do:
      - {add: 1, track: dignity, of: other}
    say: "{who} helps {other} along."
