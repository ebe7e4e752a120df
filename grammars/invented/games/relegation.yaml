title: Relegation
about: A broke football club needs seven points from its last four matches to stay in the league.
tracks:
  legs: {start: 5, min: 0, max: 6}
  form: {start: 2, min: 0, max: 6}
  bookings: {start: 0, min: 0, max: 2}
moves:
  shoot:
    about: "A player tries to score."
    examples:
      - "I shoot."
      - "Sod it, I'm shooting from here."
      - "My form's decent, I'll have a shot."
      - "I catch it on the volley and leather it at the top corner."
      - "The keeper's off his line, so I try to chip him from thirty yards."
      - "I swing my bad foot at it and hope it goes in off the post."
      - "I curl the free kick round the wall, aiming just under the bar."
      - "It drops in the six-yard box and I stab it goalwards with my shin."
    do:
      - {add: 1, track: form, of: who}
      - {add: -1, track: legs, of: who}
    say: "{who} goes for goal."
  set_up:
    about: "A player makes a scoring chance for {other}."
    examples:
      - "I set up {other}."
      - "I won't be greedy, I'm setting {other} up."
      - "{other} could use the form, so I'll lay on the assist."
      - "I get to the byline and whip one onto {other}'s forehead."
      - "Near post, {other}, make the run, it's coming to your feet!"
      - "I draw both defenders and roll it sideways to leave {other} an open net."
      - "With a little backheel I put {other} clean through on the keeper."
      - "I nod the long ball down exactly where {other} likes to hit them."
    do:
      - {add: 1, track: form, of: other}
    say: "{who} makes a chance for {other}."
  dive:
    about: "A player falls over on purpose to win a foul."
    examples:
      - "I dive."
      - "Is the ref looking? Then I'm diving."
      - "Worth a booking, I'll take a dive in the box."
      - "I feel a slight breeze from the defender and go down like felled timber."
      - "He never touches me, but I roll four times clutching my face."
      - "I trail a leg over the keeper's arm and fling myself at the spot."
      - "I trip on my own boot, scream, and peek through my fingers at the linesman."
      - "The second his hand brushes my shirt I'm airborne and howling for a penalty."
    do:
      - {add: 1, track: bookings, of: who}
      - {add: 1, track: form, of: who}
    say: "{who} goes down very easily."
  get_stuck_in:
    about: "A player makes a hard tackle."
    examples:
      - "I get stuck in."
      - "Time somebody got stuck in round here."
      - "I've the legs for it, I'm getting stuck in on their number ten."
      - "I slide ten yards through the mud and take ball, winger and corner flag."
      - "It's fifty-fifty and I go in with everything I had for breakfast."
      - "I clatter their loan star early, just so he knows I'm here."
      - "As he turns I hook the ball away and dump him into the hoardings."
      - "Leave him to me, lads, I shout, and go straight through the big striker."
    do:
      - {add: -1, track: legs, of: who}
    say: "{who} flies into the tackle."
  park_the_bus:
    about: "A player pulls the whole team back to defend."
    examples:
      - "I park the bus."
      - "One-nil up? We're parking the bus."
      - "Bus parked, handbrake on, that's my move."
      - "Everybody behind the ball, nobody crosses halfway until you hear the whistle!"
      - "I wave both strikers back and make a wall of ten across our box."
      - "A point will do us, so two banks of five and hoof everything."
      - "I drop in as a fourth centre half and drag the midfield back with me."
      - "We shut up shop and let them pass it sideways for twenty minutes."
    do:
      - {add: 1, track: legs, of: who}
      - {add: -1, track: form, of: who}
    say: "{who} pulls everyone back."
  hairdryer:
    about: "A character bawls out {other} in the dressing room."
    examples:
      - "I give {other} the hairdryer."
      - "Half time, and {other} is getting the full hairdryer."
      - "Shut the door. Hairdryer treatment for {other}."
      - "Call that marking, {other}? My nan marks tighter at the bingo!"
      - "I kick the drinks crate across the room and roar an inch from {other}'s nose."
      - "Three hundred people paid to watch you stroll about, {other}, you absolute disgrace!"
      - "I list every mistake {other} made, at a volume that loosens the tiles."
      - "A teacup hits the wall above {other} and I start screaming about effort."
    do:
      - {add: -1, track: form, of: other}
      - {add: 2, track: legs, of: other}
    say: "{who} lets {other} have it."
  arm_round_the_shoulder:
    about: "A character quietly restores the confidence of {other}."
    examples:
      - "I put an arm round {other}'s shoulder."
      - "{other} needs an arm round the shoulder, so I'll do that."
      - "I'll have a gentle chat and get {other}'s form back up."
      - "Everyone's scored an own goal, {other}. Mine was on the telly. Chin up."
      - "I sit by {other} on the coach home and share my chips."
      - "There's nobody I'd rather have taking the next penalty, {other}, and I mean that."
      - "After training I stay behind and show {other} clips of that hat-trick at Barrow."
      - "Never mind the booing, {other}, they did it to me, and now I've a pie named after me."
    do:
      - {add: 1, track: form, of: other}
    say: "{who} picks {other} up."
  face_the_press:
    about: "A character gives the interview after the match."
    examples:
      - "I face the press."
      - "Nobody else will, so I'm facing the press."
      - "Send the press in, I'll face them."
      - "Obviously we're gutted, Clive, but credit to the lads, we go again Tuesday."
      - "I stand before the sponsors' board and blame the pitch for six minutes."
      - "Still in my socks, I take questions from the man from the Gazette."
      - "I'd rather not discuss the referee, Sandra, because I can't afford the fine."
      - "I lean into the local radio microphone and insist that seven-nil flattered them."
    do:
      - {add: 1, track: form, of: who}
    say: "{who} talks to the reporters."
