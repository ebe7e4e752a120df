title: Recount
about: Rival campaign staff spend a week in a school gym fighting over a mayoral race tied within eleven votes.
tracks:
  margin: {start: 5, min: 0, max: 12}
  energy: {start: 4, min: 0, max: 6}
moves:
  challenge:
    about: "A character disputes a ballot that was counted for the side of {other}."
    examples:
      - "I challenge {other}'s ballot."
      - "Challenge! Sorry, {other}, that one goes in the box."
      - "I'm knocking one off {other}'s margin with a challenge."
      - "That is not a check mark, {other}, that is a mustard stain."
      - "I lift my magnifier and tell the clerk that {other}'s voter filled two ovals."
      - "The postmark says Wednesday, {other}, so you don't get to keep this one."
      - "I stop the table because the signature on {other}'s envelope doesn't match the roll."
      - "A drawing of a horse shows no clear intent, whatever {other} says. Set it aside."
    do:
      - {add: -1, track: margin, of: other}
    say: "{who} disputes a ballot of {other}'s."
  count:
    about: "A character goes through a stack of ballots by hand."
    examples:
      - "I count."
      - "Hand me precinct six, I'll count it."
      - "I've still got energy, so I keep counting."
      - "I put on the rubber thimble and start sorting the absentees into fifties."
      - "Two hundred twelve, two hundred thirteen, nobody talk to me, two hundred fourteen."
      - "I break the seal on the library's box and tally every sheet aloud."
      - "The totals are off by one, so I go through the whole pile again."
      - "Under the basketball hoop I turn over ballots one by one, making pencil marks."
    do:
      - {add: 1, track: margin, of: who}
      - {add: -1, track: energy, of: who}
    say: "{who} works through a stack."
  lawyer_up:
    about: "A character takes the dispute to attorneys or a court."
    examples:
      - "I lawyer up."
      - "Okay, we are lawyering up right now."
      - "My margin's slipping, time to lawyer up."
      - "I wake the party's attorney and tell her to bring the big briefcase."
      - "We'll see what Judge Harmon thinks, I'm filing for an injunction at eight."
      - "Three people in gray suits walk in behind me and start handing out papers."
      - "From this point on you can address all of that to our counsel."
      - "I draft an emergency petition on a pizza box and drive it to the courthouse."
    do:
      - {add: 2, track: margin, of: who}
      - {add: -2, track: energy, of: who}
    say: "{who} calls in the lawyers."
  crash:
    about: "A character snatches some sleep."
    examples:
      - "I crash."
      - "I've got to crash for an hour, guys."
      - "Energy's at one, so I'm crashing in the car."
      - "I curl up on the gym mats under a campaign banner and pass out."
      - "Wake me when they get to the east side, and not a minute sooner."
      - "My forehead sinks slowly onto the clipboard and I begin to snore."
      - "I find the nurse's office, lock the door and take the little cot."
      - "Three folding chairs make a bed, and I'm out before my shoes are off."
    do:
      - {add: 2, track: energy, of: who}
      - {add: -1, track: margin, of: who}
    say: "{who} gets some sleep."
  concede:
    about: "A character admits that {other} has won a point or the race."
    examples:
      - "I concede to {other}."
      - "Fine, {other}, conceded, take the precinct."
      - "I'm conceding this one and {other} can have the margin."
      - "I cross the gym, shake {other}'s hand and say the better campaign won."
      - "You were right about the nursing home votes, {other}. We withdraw our objection."
      - "I call {other} from the parking lot with my congratulations, through my teeth."
      - "The numbers just aren't there for us, {other}, so that ward is yours."
      - "I unpin my campaign button and lay it on the table in front of {other}."
    do:
      - {add: 1, track: margin, of: other}
      - {add: 1, track: energy, of: who}
    say: "{who} concedes to {other}."
