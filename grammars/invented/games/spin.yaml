title: Spin
about: The press office of a doomed ministry tries to get its minister to the weekend.
tracks:
  credibility: {start: 4, min: 0, max: 7}
  favours: {start: 2, min: 0, max: 5}
moves:
  deny:
    about: "A character tells the press that a story is false."
    examples:
      - "I deny it."
      - "Flat denial, on the record."
      - "I'll spend a credibility and deny the whole thing."
      - "The minister has never been to that yacht, on that yacht, or near that yacht."
      - "I ring the news desk and call their story a work of pure fiction."
      - "We do not recognise those figures, and no such meeting ever took place."
      - "I put out two lines saying that the man in the photograph is somebody else."
      - "There is not one shred of truth in it, Fiona, and you can quote me."
    do:
      - {add: -1, track: credibility, of: who}
    say: "{who} denies everything."
  leak:
    about: "A character secretly gives a reporter something confidential."
    examples:
      - "I leak it."
      - "I think this memo is about to leak, by which I mean me."
      - "I'll earn a favour by leaking the draft budget."
      - "I leave the folder on a train seat, next to a political correspondent."
      - "You didn't get this from me, Raj, but have a look at page fourteen."
      - "I photograph the cabinet minutes and send them from my other phone."
      - "Over a long lunch I let slip the date of the reshuffle."
      - "A brown envelope finds its way from my coat into the columnist's handbag."
    do:
      - {add: 1, track: favours, of: who}
    say: "{who} lets something slip out."
  bury:
    about: "A character releases bad news where nobody will notice it."
    examples:
      - "I bury it."
      - "Good day to bury the waiting list numbers, I reckon."
      - "One favour to get this buried."
      - "I publish the report at five to midnight on the day of the cup final."
      - "Stick the overspend in appendix nineteen, in grey, under a table about badgers."
      - "I release three hundred dull documents at once, with the bad one in the middle."
      - "The moment the royal baby arrives, I press send on the closure announcement."
      - "We'll post it on Christmas Eve on a page that nothing links to."
    do:
      - {add: -1, track: favours, of: who}
      - {add: 1, track: credibility, of: who}
    say: "{who} buries the news."
  throw_under_the_bus:
    about: "A character publicly blames {other}."
    examples:
      - "I throw {other} under the bus."
      - "Sorry, {other}, here comes the bus, and under you go."
      - "Someone's losing credibility over this and I'm making sure it's {other}."
      - "The error was made by a junior adviser, whose name is {other}, I'll spell that."
      - "I tell the committee that {other} acted alone and against my clear advice."
      - "Prime Minister, I'm as shocked as you are. The slogan was entirely {other}'s idea."
      - "I read the lobby a statement saying {other} has serious questions to answer."
      - "Asked who approved the dancing, I turn round and point at {other}."
    do:
      - {add: -2, track: credibility, of: other}
      - {add: 1, track: credibility, of: who}
    say: "{who} blames {other}."
  brief:
    about: "A character prepares {other} for hostile questions."
    examples:
      - "I brief {other}."
      - "Quick briefing in the lift, {other}."
      - "Nobody goes on air unbriefed, so I'm briefing {other} now."
      - "Whatever they ask, {other}, you say hard-working families and then you stop."
      - "I play the interviewer and fire nasty questions at {other} in the taxi."
      - "I write the price of milk on {other}'s palm and go over it twice."
      - "Three things to remember, {other}: lessons learned, ongoing review, and never say yacht."
      - "I hand {other} a card of safe answers and drill them until the studio door."
    do:
      - {add: 1, track: credibility, of: other}
    say: "{who} briefs {other}."
