title: Your Call Is Important
about: The night shift at a budget airline's call centre takes the calls on the evening that every flight is cancelled.
tracks:
  stats: {start: 3, min: 0, max: 8}
  soul: {start: 4, min: 0, max: 6}
moves:
  hold:
    about: "An agent puts a caller on hold to get a moment's peace."
    examples:
      - "I put him on hold."
      - "She's going on hold while I think."
      - "I'll drop a stat for a nice long hold."
      - "Bear with me one moment, madam, I say, and unwrap my sandwich."
      - "I press the orange button and let him shout at the panpipes."
      - "I'm just going to look into that for you, please stay on the line."
      - "She gets eleven minutes of Vivaldi while I rest my head on the desk."
      - "Halfway through his sentence I switch on the music and go for a wander."
    do:
      - {add: 1, track: soul, of: who}
      - {add: -1, track: stats, of: who}
    say: "{who} puts the caller on hold."
  transfer:
    about: "An agent passes a caller to {other}."
    examples:
      - "I transfer the call to {other}."
      - "Transferring you now, sir. Brace yourself, {other}."
      - "This one's wrecking my stats, so {other} gets a transfer."
      - "Let me put you through to {other}, who handles all our lost tubas."
      - "I dial {other}'s extension, say good luck, and drop off the line."
      - "You'd like a manager? Certainly. {other}, you're a manager, pick up line two."
      - "I wait until {other} goes green on the board and send the stag party over."
      - "The crying man vanishes from my headset and turns up in {other}'s."
    do:
      - {add: 1, track: stats, of: who}
      - {add: -1, track: soul, of: other}
    say: "{who} transfers the call to {other}."
  stick_to_the_script:
    about: "An agent recites the approved wording, whatever the caller says."
    examples:
      - "I stick to the script."
      - "Pure script from me, word for word."
      - "It costs a soul, but I'm sticking to the script."
      - "We apologise for any inconvenience this may have caused to your wedding."
      - "I turn to laminated card six and read it out in a dead voice."
      - "Unfortunately fog is an extraordinary circumstance under section twelve of your conditions of carriage."
      - "Whatever she says, I repeat the paragraph on my screen about valuing her loyalty."
      - "Is there anything else I can help you with today, and have you considered car hire?"
    do:
      - {add: 1, track: stats, of: who}
      - {add: -1, track: soul, of: who}
    say: "{who} reads from the script."
  actually_help:
    about: "An agent ignores policy and solves the caller's problem."
    examples:
      - "I actually help."
      - "Heaven forgive me, I'm going to actually help this woman."
      - "Forget my stats, I want to really help him."
      - "I'm not supposed to tell you this, but say the words duty of care."
      - "I spend fifty minutes finding the old man a train, a ferry and a taxi."
      - "I waive the fee, refund both tickets and book her on a rival airline."
      - "Don't cry, love, I'm getting you home tonight if I have to ring the pilot."
      - "I phone the baggage hall myself and stay on until someone finds the teddy."
    do:
      - {add: 2, track: soul, of: who}
      - {add: -2, track: stats, of: who}
    say: "{who} actually helps."
  check_in:
    about: "An agent makes sure that {other} is all right after a bad call."
    examples:
      - "I check in with {other}."
      - "Just checking in, {other}, that sounded rough."
      - "{other} is down to one soul, I'd better check in."
      - "I roll my chair over and ask {other} how bad that one was."
      - "Take your headset off a minute, {other}. He had no right to say that."
      - "I peer over the partition and lower a biscuit to {other} with a questioning look."
      - "You've gone very quiet, {other}, do you want to walk to the vending machine?"
      - "I hold up a sticky note to {other} that says, are you okay?"
    do:
      - {add: 1, track: soul, of: other}
    say: "{who} checks in with {other}."
