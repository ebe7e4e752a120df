title: Ringside
about: Professional wrestlers on a bingo hall circuit stage feuds on Saturday and share a van home.
tracks:
  heat: {start: 2, min: 0, max: 8}
  body: {start: 5, min: 0, max: 6}
moves:
  cut_a_promo:
    about: "A wrestler takes the microphone and boasts to the crowd."
    examples:
      - "I cut a promo."
      - "Give me the mic, it's promo time."
      - "I need heat, so I'm cutting a promo on this whole town."
      - "I have wrestled bears, Dayton, and every one of them smelled better than you!"
      - "I snatch the announcer's microphone and list everything I'll do to win that belt."
      - "This Saturday, in that cage, the world finds out why they call me the Landlord!"
      - "I climb on a chair and tell eighty people they're looking at a living god."
      - "Shut your mouths and listen, because the greatest of all time is speaking!"
    do:
      - {add: 1, track: heat, of: who}
    say: "{who} has the microphone."
  sell:
    about: "A wrestler makes an attack by {other} look devastating."
    examples:
      - "I sell for {other}."
      - "I'm going to sell {other}'s clothesline like a car crash."
      - "Let's get {other} some heat, I'm selling big."
      - "{other} barely taps me and I flip over the top rope into the raffle table."
      - "I writhe in {other}'s armlock, screaming for my mother, perfectly comfortable."
      - "After {other}'s chop I stagger three steps and fall flat on my face."
      - "My leg! {other} broke my leg! Somebody tell my kids I love them!"
      - "I lie twitching for a full minute so the crowd believes in {other}'s elbow."
    do:
      - {add: 2, track: heat, of: other}
      - {add: -1, track: body, of: who}
    say: "{who} makes {other} look deadly."
  turn:
    about: "A wrestler betrays her partner {other} in front of the crowd."
    examples:
      - "I turn on {other}."
      - "Here it is, the heel turn, sorry {other}."
      - "Six months as a team and tonight I'm turning on {other}."
      - "{other} reaches for the tag and I step off the apron, arms folded."
      - "I raise {other}'s hand in victory, then swing the folding chair."
      - "I carried you for years, {other}, and I've been with the Syndicate all along!"
      - "I rip off our matching shirt and drop it on {other}'s fallen body."
      - "In the middle of the hug I wink at the camera and suplex {other}."
    do:
      - {add: 3, track: heat, of: who}
      - {add: -1, track: body, of: other}
    say: "{who} turns on {other}."
  high_spot:
    about: "A wrestler tries a dangerous leap."
    examples:
      - "I go for a high spot."
      - "Crowd's dead, we need a high spot."
      - "I'll pay a body for the big high spot."
      - "I climb to the top turnbuckle, cross myself and backflip into the dark."
      - "I sprint across the ring and sail headfirst between the ropes."
      - "Clear that table, I'm coming off the balcony with both elbows out."
      - "From the last rung of the ladder I spread my arms and just fall."
      - "I spring off the middle rope and try the corkscrew I've never once landed."
    do:
      - {add: 2, track: heat, of: who}
      - {add: -1, track: body, of: who}
    say: "{who} takes flight."
  kick_out:
    about: "A wrestler escapes a pin at the last instant."
    examples:
      - "I kick out."
      - "One, two, no, kicking out!"
      - "Spending a heat to kick out of that."
      - "The referee's hand is coming down for three when my shoulder shoots up."
      - "Everyone thinks it's over, and then I throw him off me with a roar."
      - "At two and nine tenths I bridge up off the canvas on my neck."
      - "I jerk both legs and break the cover with nothing left to spare."
      - "Not tonight, I gasp, and twist loose just before the last slap of the mat."
    do:
      - {add: -1, track: heat, of: who}
      - {add: 1, track: body, of: who}
    say: "{who} kicks out."
