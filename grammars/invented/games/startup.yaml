title: Startup
about: The founders of an app for renting other people's ladders have five months of money and no product.
tracks:
  runway: {start: 5, min: 0, max: 10}
  equity: {start: 4, min: 0, max: 8}
moves:
  pitch:
    about: "A founder asks investors for money."
    examples:
      - "I pitch."
      - "Imagine a world where nobody is ever too short again."
      - "We need runway, so I'm pitching the dentist."
      - "I trap a venture capitalist in the elevator and open the deck on my phone."
      - "We're raising two million, and there's room for one more visionary."
      - "I ask them for money."
      - "I click to the slide where the line goes straight up and name our valuation."
      - "Pitch meeting, black turtleneck, let's go."
      - "Sir, height is a nine-trillion-dollar market and we're letting you in early."
    do:
      - {add: 2, track: runway, of: who}
      - {add: -1, track: equity, of: who}
    say: "{who} makes the pitch."
  pivot:
    about: "A founder changes what the company does."
    examples:
      - "I pivot."
      - "We're pivoting."
      - "Forget ladders. As of this morning we're a bank."
      - "I wipe the whiteboard clean and write pet wellness across it."
      - "New direction, everybody!"
      - "Same logo, totally different business: we sell to the navy now."
      - "Small pivot into soup."
    do:
      - {add: -1, track: runway, of: who}
    say: "{who} pivots the company."
  ship:
    about: "A founder releases something unfinished."
    examples:
      - "Ship it."
      - "I'm shipping what we have."
      - "It's Friday at six, the tests are red, and I deploy."
      - "I push to production."
      - "The login works about half the time, which is plenty, so I hit release."
      - "We're live!"
      - "I send the build to the app store and turn off my phone."
      - "Users can find the bugs for us, out it goes."
    do:
      - {add: 1, track: runway, of: who}
    say: "{who} ships it."
  dilute:
    about: "A founder shrinks the share that {other} owns."
    examples:
      - "I dilute {other}."
      - "Just routine paperwork, {other}, sign by the little flags."
      - "I issue a million new shares to everyone except {other}."
      - "Taking an equity off {other}."
      - "While {other} is at the silent retreat I redo the cap table."
      - "You still have your shares, {other}, they're just a much smaller slice."
    do:
      - {add: -1, track: equity, of: other}
      - {add: 1, track: equity, of: who}
    say: "{who} dilutes {other}."
  promote:
    about: "A founder gives {other} a grand title in place of pay."
    examples:
      - "I promote {other}."
      - "Congratulations, {other}, you're Chief Altitude Officer."
      - "We can't do salary this month, {other}, but how does Senior Vice President sound?"
      - "{other} gets a promotion and no raise."
      - "I order {other} business cards that say Global Head of Everything."
      - "I make {other} a co-founder."
      - "To stop {other} from leaving I invent a department and hand it over."
      - "{other}, you're a director now. Same desk."
      - "New title for {other}!"
      - "At the all-hands I name {other} President of Europe, where we have no customers."
    do:
      - {add: 1, track: equity, of: other}
    say: "{who} promotes {other}."
