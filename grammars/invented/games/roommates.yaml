title: Roommates
about: Four people in their thirties share one bathroom and a lease that nobody can afford to break.
tracks:
  goodwill: {start: 4, min: 0, max: 8}
  cash: {start: 2, min: 0, max: 6}
moves:
  borrow:
    about: "A character helps herself to something that belongs to {other}."
    examples:
      - "I borrow from {other}."
      - "I'm just borrowing {other}'s charger, permanently."
      - "No cash, so I'll borrow dinner off {other}'s shelf."
      - "I finish {other}'s oat milk and top up the carton with water."
      - "{other} won't miss this blazer for one little job interview."
      - "I peel the name label off {other}'s leftovers and get a fork."
      - "While {other} is asleep I wheel the good bicycle out of the hall."
      - "I use a generous handful of {other}'s forty-dollar shampoo on the dog."
    do:
      - {add: 1, track: cash, of: who}
      - {add: -1, track: cash, of: other}
      - {add: -1, track: goodwill, of: who}
    say: "{who} borrows from {other}."
  clean:
    about: "A character does a household chore."
    examples:
      - "I clean."
      - "Fine, I'll clean, but I'm doing it loudly."
      - "I could use the goodwill, so I'm cleaning the bathroom."
      - "I pull on rubber gloves and confront the pan that's been soaking since March."
      - "With a coat hanger I drag something like a wig out of the drain."
      - "I haul all six bags of recycling down four flights of stairs."
      - "Feet up, everybody, I'm vacuuming under this couch whether you move or not."
      - "I empty the fridge and scrub out whatever the cucumber has become."
    do:
      - {add: 1, track: goodwill, of: who}
    say: "{who} does a chore."
  house_meeting:
    about: "A character summons everyone to discuss a grievance."
    examples:
      - "House meeting."
      - "I'm calling a house meeting, right now."
      - "I'll burn a goodwill on an emergency house meeting."
      - "Everybody in the living room, please, we need to talk about the thermostat."
      - "I bang a saucepan in the hallway until they're all sitting at the table."
      - "I send the group chat a calendar invite titled Some Thoughts On Towels."
      - "Nobody leaves this kitchen until we've discussed who the man in the bathtub is."
      - "I set out four chairs, the talking spatula and a printed agenda."
    do:
      - {add: -1, track: goodwill, of: who}
    say: "{who} calls a house meeting."
  make_rent:
    about: "A character scrapes money together with an odd job."
    examples:
      - "I make rent."
      - "It's the thirtieth, I have to make rent somehow."
      - "I need two cash by Friday, so I'm picking up a gig."
      - "I spend Saturday dressed as a mattress, waving at traffic for twelve an hour."
      - "I list my guitar online and take the very first offer."
      - "I sign up for a paid sleep study and don't read the form."
      - "Eleven dogs, one park, fifteen dollars each, what could possibly go wrong?"
      - "I deliver noodles in the rain until the app says I can pay the landlord."
    do:
      - {add: 2, track: cash, of: who}
    say: "{who} finds some money."
