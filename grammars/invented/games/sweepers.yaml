title: Sweepers
about: A Thursday night curling team from a prairie town qualifies for the provincials by clerical error.
tracks:
  touch: {start: 3, min: 0, max: 6}
  shoulders: {start: 4, min: 0, max: 5}
moves:
  draw:
    about: "A curler throws a gentle stone to stop in the rings."
    examples:
      - "I draw."
      - "I'll try the draw to the button."
      - "Spending a touch on a nice quiet draw."
      - "I slide out slow and let it go like I'm setting down a sleeping baby."
      - "Just enough weight to curl around their guard and sit in the four-foot."
      - "I give the handle a soft turn and float it toward the middle."
      - "I'm not hitting anything, I only want to park this one on the paint."
      - "My rock tiptoes down the sheet, meant to die right on the centre."
    do:
      - {add: -1, track: touch, of: who}
    say: "{who} draws for the rings."
  take_out:
    about: "A curler throws hard to knock opposing stones away."
    examples:
      - "I throw a takeout."
      - "That yellow one's bugging me, I'm taking it out."
      - "Double takeout, and I don't care what it does to my shoulders."
      - "I kick out of the hack and fire a cannonball at their shot rock."
      - "Stand back, Doreen, there's going to be granite flying everywhere."
      - "I aim for the nose of their stone and blast it into the boards."
      - "Full weight, straight down the line, to clear all three of theirs."
      - "I smash their guard back onto their counter so that both go spinning away."
    do:
      - {add: -1, track: shoulders, of: who}
      - {add: 1, track: touch, of: who}
    say: "{who} throws the heavy one."
  sweep:
    about: "A curler brushes the ice for a stone thrown by {other}."
    examples:
      - "I sweep for {other}."
      - "It's light, {other}, I'm sweeping, I'm sweeping!"
      - "I'll spend a shoulders to sweep {other}'s rock in."
      - "I put my whole weight on the broom and scrub ahead of {other}'s stone."
      - "Don't worry, {other}, I'll drag it over the hog line if it kills me."
      - "I scuttle sideways beside {other}'s shot, polishing the ice like a maniac."
      - "They're yelling hurry hard, so I brush {other}'s rock until my toque falls off."
      - "I keep {other}'s throw straight with forty feet of furious elbow work."
    do:
      - {add: -1, track: shoulders, of: who}
      - {add: 1, track: touch, of: other}
    say: "{who} sweeps for {other}."
  buy_a_round:
    about: "A curler pays for drinks after the game."
    examples:
      - "I buy a round."
      - "Upstairs, everybody, it's my round."
      - "I'll get my shoulders back by buying a round."
      - "Eight rye and gingers, Marv, and put them all on my tab."
      - "I come back from the bar with two pitchers and a tray of pickled eggs."
      - "Put your wallets away, you folks drove all the way from Moose Jaw."
      - "I slap a fifty on the counter and ask what both teams are having."
      - "Winners pay, that's the custom, so the hot chocolates are on me."
    do:
      - {add: 2, track: shoulders, of: who}
    say: "{who} buys the drinks."
