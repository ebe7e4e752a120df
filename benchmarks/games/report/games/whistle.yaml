title: Final Whistle
about: "A pub football side somehow reaches the third round of the cup."
tracks:
  legs: {start: 5, min: 0, max: 6}
  cards: {start: 0, min: 0, max: 2}
  belief: {start: 2, min: 0, max: 5}
moves:
  shoot:
    about: "A player has a go at goal."
    examples:
      - "I shoot."
      - "Thirty yards out? Don't care, I'm shooting."
      - "I've got just enough legs left for one shot, so here goes."
      - "I catch it on the half volley and leather it at the top corner."
      - "Their keeper's off his line, so I try to lob him from the centre circle."
      - "I fling myself at the cross and head it down towards the near post."
      - "It drops in the six yard box and I stab a toe at it."
      - "Three steps back, deep breath, and I curl the free kick round the wall."
    do:
      - {add: -1, track: legs, of: who}
    say: "{who} lets fly."
  pass:
    about: "A player gives the ball to {other}."
    examples:
      - "I pass to {other}."
      - "Quick pass inside to {other}, nothing fancy."
      - "For once in my life I'm passing, and it's going to {other}."
      - "I slide it between the two centre halves for {other} to run onto."
      - "On your head, {other}, this one's coming to the back stick!"
      - "Without looking up, I backheel the ball right into {other}'s path."
      - "I switch play with a huge diagonal that lands on {other}'s chest."
      - "All yours, {other}, take a touch, you've got acres of room."
    do:
      - {add: 1, track: belief, of: other}
    say: "{who} finds {other}."
  take_one_for_the_team:
    about: "A player fouls on purpose to stop an attack."
    examples:
      - "I take one for the team."
      - "He's clean through, so I'll have to take one for the team."
      - "Put me down for a card, I'm stopping this break."
      - "I grab two fistfuls of their winger's shirt and sit down in the mud."
      - "Nowhere near the ball, I clip his heels and start walking towards the referee."
      - "Sorry, son, you're far too quick, you're going into the advertising boards."
      - "I stick up a hand and bat their counterattack out of the air."
      - "As their striker rounds me I scythe him down just outside the area."
    do:
      - {add: 1, track: cards, of: who}
    say: "{who} goes in the book."
  gee_up:
    about: "A player shouts some heart back into {other}."
    examples:
      - "I gee {other} up."
      - "I'm jogging over to gee up {other} before the restart."
      - "Let me get some belief into {other}, quick pep talk."
      - "Chin up, {other}, forget the miss, the next one's going in."
      - "I haul {other} off the turf and yell that nobody here works harder."
      - "He's on ten grand a week, {other}, and he's terrified of you!"
      - "I point out {other}'s dad in the stand and say, look how proud he is."
      - "Five more minutes, {other}, you beautiful carthorse, I know you've got it in you."
    do:
      - {add: 1, track: belief, of: other}
    say: "{who} lifts {other}."
  waste_time:
    about: "A player runs down the clock and gets a rest."
    examples:
      - "I waste time."
      - "We're one up, of course I'm wasting time."
      - "A bit of time wasting from me, I need my legs back."
      - "I go down with a sudden cramp and wave weakly for the physio."
      - "Before the throw-in I dry the ball on my shirt, panel by panel."
      - "Hang on, ref, my lace has gone. Oh dear, so has the other one."
      - "I dribble to the corner flag and park there with my backside out."
      - "I place the goal kick, frown, and carry it across to the other side."
    do:
      - {add: 1, track: legs, of: who}
    say: "{who} is in no hurry."
