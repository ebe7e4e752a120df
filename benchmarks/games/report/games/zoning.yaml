title: Any Other Business
about: "A political satire in which a small-town zoning board goes to war over one parking lot."
tracks:
  clout: {start: 3, min: 0, max: 7}
  outrage: {start: 1, min: 0, max: 6}
moves:
  move:
    about: "A member formally proposes something to the board."
    examples:
      - "I make a motion."
      - "I move that we approve the car wash."
      - "I'll put a clout behind this and move to rezone Elm Street."
      - "Be it resolved that no shed in this town shall exceed nine feet."
      - "I stand up and formally propose replacing the duck pond with forty parking spaces."
      - "Madam Chair, I'd like a vote on banning inflatable lawn ornaments."
      - "I hand round a draft ordinance that would declare my own garage a landmark."
      - "I put it to the board that chickens be reclassified as light industry."
    do:
      - {add: -1, track: clout, of: who}
    say: "{who} has a motion on the floor."
  second:
    about: "A member backs a proposal made by {other}."
    examples:
      - "I second {other}."
      - "Seconded, {other}, and about time too."
      - "Have some clout, {other}, I'm seconding that."
      - "My hand shoots up in support before {other} has even finished reading."
      - "Let the minutes show that I stand with {other} on the gazebo."
      - "I sigh, remember who plows my driveway, and back {other}'s proposal."
      - "You need another name on that, {other}, so put mine down."
      - "I lean into the microphone and say {other}'s plan deserves a vote."
    do:
      - {add: 1, track: clout, of: other}
    say: "{who} seconds {other}."
  point_of_order:
    about: "A member stops {other} on a technicality."
    examples:
      - "Point of order, {other}."
      - "I'm raising a point of order against {other}."
      - "Lose a clout, {other}, because I have a point of order."
      - "Excuse me, but {other}'s three minutes ran out eleven seconds ago."
      - "I open the bylaws at a pink tab and show that {other} needed written notice."
      - "That item isn't on the agenda, {other}, so you can't discuss it."
      - "I interrupt to note that {other} was never actually recognised by the chair."
      - "Your brother-in-law owns that lot, {other}, and section six says you can't speak."
    do:
      - {add: -1, track: clout, of: other}
    say: "{who} throws the rule book at {other}."
  table:
    about: "A member puts a question off to another day."
    examples:
      - "I table it."
      - "Let's just table the dog park, shall we?"
      - "The outrage is getting high, so I'm tabling this."
      - "Clearly we need a traffic study first, so we'll revisit it next spring."
      - "I refer the whole matter to a subcommittee that hasn't met since 2009."
      - "I slide the application to the bottom of the pile and call the next item."
      - "Given the lateness of the hour, the sewer question can wait until November."
      - "I postpone the decision until the town attorney is back from his cruise."
    do:
      - {add: -1, track: outrage, of: who}
    say: "{who} kicks it down the road."
  grandstand:
    about: "A member plays to the public seats."
    examples:
      - "I grandstand."
      - "The local paper's here, so I'm going to grandstand."
      - "A little grandstanding, for the clout."
      - "My grandfather did not fight a war so this town could have a roundabout!"
      - "I turn to the cable access camera and ask who will think of the children."
      - "Holding up a jar of creek water, I let one tear roll down my cheek."
      - "They can take my gavel, friends, but they will never take your curbside parking!"
      - "I climb on my folding chair and lead the retirees in the town song."
    do:
      - {add: 2, track: clout, of: who}
      - {add: 1, track: outrage, of: who}
    say: "{who} plays to the gallery."
