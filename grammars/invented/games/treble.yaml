title: Treble's Going
about: "Six village bell-ringers have until harvest festival to get through one peal without a mistake."
tracks:
  rhythm: {start: 2, min: 0, max: 6}
  cheer: {start: 3, min: 0, max: 6}
moves:
  practise:
    about: "A ringer works at her part."
    examples:
      - "I practise."
      - "Extra practice for me on Tuesday."
      - "I tie the clapper and pull for an hour on my own."
      - "I go through the changes with spoons on the kitchen table."
      - "Drilling it again."
      - "All round my milk route I'm muttering the order, two, four, one, three."
      - "I need rhythm, so I'm practising."
      - "I copy out the blue line until I can do it with my eyes shut."
    do:
      - {add: 1, track: rhythm, of: who}
    say: "{who} practises."
  drop_a_clanger:
    about: "A player chooses to have her ringer blunder, and gains cheer."
    examples:
      - "I drop a clanger."
      - "Clanger time."
      - "I sneeze, miss the rope and come in right on top of the tenor."
      - "I think it's funnier if I get this badly wrong."
      - "I forget to let go and rise six feet into the air."
      - "Halfway through the funeral I start ringing the wedding one."
    do:
      - {add: -1, track: rhythm, of: who}
      - {add: 1, track: cheer, of: who}
    say: "The whole parish heard {who}."
  show_the_ropes:
    about: "A ringer teaches {other}."
    examples:
      - "I show {other} the ropes."
      - "Hands higher, {other}, like this."
      - "I stand behind {other} and count her in until she has it."
      - "Quick lesson for {other}."
      - "Don't look up, {other}, watch my arms and follow."
      - "I chalk the pattern on the tower floor and walk {other} through it."
      - "I'll coach {other}, that's a rhythm for her."
    do:
      - {add: 1, track: rhythm, of: other}
    say: "{who} teaches {other}."
  stand_a_round:
    about: "A ringer buys the drinks."
    examples:
      - "I stand a round."
      - "My round."
      - "What's everybody having?"
      - "I put twenty pounds on the bar at the Plough and tell Jean to keep pouring."
      - "Five bitters and a lemonade, on me."
      - "I come back with a full tray and crisps in my teeth."
      - "Put your purses away, I'm getting these."
      - "We need cheer, I'll get a round in."
      - "Cider for the band, landlord, and chalk it to me."
      - "I'm buying."
    do:
      - {add: 1, track: cheer, of: who}
    say: "{who} is buying."
  walk_home:
    about: "A ringer sees {other} to her door, for a quiet scene."
    examples:
      - "I walk {other} home."
      - "I'm going your way, {other}."
      - "I push my bike beside {other} all the way down Church Lane."
      - "Can I have a walk home scene with {other}?"
      - "It's dark by the mill, {other}, I'll see you to your gate."
      - "{other} and I take the long way back under one umbrella."
      - "I fetch my torch and go with {other} as far as the cottages."
    do:
      - {add: 1, track: cheer, of: other}
    say: "{who} walks with {other}."
