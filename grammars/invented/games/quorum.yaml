title: Quorum
about: A parish council tears itself apart over a duck pond, a bus shelter and a very small budget.
tracks:
  clout: {start: 3, min: 0, max: 7}
  patience: {start: 5, min: 0, max: 5}
moves:
  motion:
    about: "A councillor formally proposes that the council do something."
    examples:
      - "I put a motion."
      - "I've got a motion, if the chair's awake."
      - "Spending a clout to bring a motion about the bins."
      - "I propose that this council repaint the bus shelter a dignified shade of green."
      - "Be it resolved that no goose shall be fed within ten yards of the memorial."
      - "I stand, put on my glasses and read out my scheme for a second bench."
      - "I move that we release eighty pounds from reserves for new bunting."
      - "I hand the clerk a typed resolution banning wind chimes throughout the village."
    do:
      - {add: -1, track: clout, of: who}
    say: "{who} puts a motion to the council."
  second:
    about: "A councillor formally backs a proposal by {other}."
    examples:
      - "I second {other}."
      - "Seconded, {other}, and about time too."
      - "If {other} needs someone to second it, I will."
      - "Let the clerk record that I stand with {other} on the allotments."
      - "My hand goes up before {other} has even finished reading the proposal."
      - "Hear, hear! {other} is quite right, and I'm happy to put my name to it."
      - "I never thought I'd say this, but {other}'s speed bump has my support."
      - "I put down my knitting and tell the chair that {other} has a backer."
    do:
      - {add: 1, track: clout, of: other}
    say: "{who} seconds {other}."
  point_of_order:
    about: "A councillor interrupts {other} on a matter of procedure."
    examples:
      - "Point of order against {other}."
      - "Sorry, {other}, point of order, point of order!"
      - "I'm going to wear down {other}'s patience with a point of order."
      - "Madam Chair, {other} has already spoken twice on this item, which rule nine forbids."
      - "I wave the handbook and point out that {other} never gave three days' notice."
      - "{other} cannot raise drainage now, we are still on apologies for absence."
      - "I cut across {other} to ask whether remarks shouldn't be addressed through the chair."
      - "You have no authority here, {other}, your term as treasurer expired on Tuesday."
    do:
      - {add: -1, track: patience, of: other}
    say: "{who} stops {other} on a point of order."
  table:
    about: "A councillor has an item postponed to a later meeting."
    examples:
      - "I table it."
      - "Can we table the pond, please? I haven't got the votes."
      - "One clout to get this whole thing tabled."
      - "Surely we can't decide anything until the newt survey comes back in April."
      - "I suggest a working group, reporting in six months or so, no rush."
      - "The badminton club needs the hall, so item seven will have to wait."
      - "I quietly have the clerk shift the skate ramp onto next month's agenda."
      - "Feelings are running high. Let us defer the hedge question until after the harvest festival."
    do:
      - {add: -1, track: clout, of: who}
    say: "{who} has the item put off."
  drone_on:
    about: "A councillor talks at great length to use up the meeting."
    examples:
      - "I drone on."
      - "I'll keep droning on until somebody's babysitter rings."
      - "Twenty minutes left? I can drone on for twenty minutes."
      - "To understand this footpath, we must first go back to the year 1348."
      - "I read aloud all forty letters I have ever sent to the water company."
      - "And seventeenthly, if I may, a few words about the different kinds of gravel."
      - "I set up the projector and talk them through ninety photographs of one pothole."
      - "I keep saying finally and then starting another story about my late father's tractor."
    do:
      - {add: 1, track: clout, of: who}
      - {add: -1, track: patience, of: who}
    say: "{who} still has the floor."
  have_a_word:
    about: "A councillor privately bargains for the vote of {other}."
    examples:
      - "I have a word with {other}."
      - "{other}, could I have a quiet word in the break?"
      - "Before we vote I'm having a word with {other} outside."
      - "I corner {other} by the tea urn and mention how easily conservatories get approved."
      - "Vote for my streetlamp, {other}, and you can judge the marrows this year."
      - "I offer {other} a lift home and name my price for supporting the car park."
      - "Between ourselves, {other}, what would it take for you to abstain tonight?"
      - "I drop round to {other}'s cottage with a sponge cake and a little proposition."
    do:
      - {add: 1, track: clout, of: who}
      - {add: 1, track: patience, of: other}
    say: "{who} takes {other} aside."
  storm_out:
    about: "A councillor leaves the meeting in a fury."
    examples:
      - "I storm out."
      - "That's my patience gone, I'm storming out."
      - "If I storm out they can't vote, right? Then I do."
      - "Thirty years I have given this village! Good evening to the lot of you!"
      - "I snatch up my coat, take back my biscuits and slam the fire door."
      - "I will not sit here and be lectured by people who pave their lawns."
      - "I fling the agenda down and march off, knocking over a stack of chairs."
      - "Come along, Biscuit, we're leaving, I say, and drag the spaniel down the aisle."
    do:
      - {add: 2, track: patience, of: who}
      - {add: -1, track: clout, of: who}
    say: "{who} storms out of the hall."
