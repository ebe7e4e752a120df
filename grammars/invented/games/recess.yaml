title: Recess
about: Third graders run a whole civilisation in twenty minutes between math and spelling.
tracks:
  cool: {start: 3, min: 0, max: 7}
  snacks: {start: 3, min: 0, max: 6}
moves:
  dare:
    about: "A kid challenges {other} to do something scary or gross."
    examples:
      - "I dare {other}."
      - "{other}, I double dog dare you."
      - "I'm putting my cool on the line with a dare for {other}."
      - "Bet you won't lick the flagpole, {other}. Bet you a million dollars."
      - "I hold out the worm to {other} and start making chicken noises."
      - "If you're so brave, {other}, go knock on the janitor's shed three times."
      - "I announce to everybody that {other} is about to jump off the big slide."
      - "Go on, {other}, walk right through the fifth graders' game, unless you're a baby."
    do:
      - {add: 1, track: cool, of: who}
      - {add: -1, track: cool, of: other}
    say: "{who} dares {other}."
  tell:
    about: "A kid reports {other} to a grown-up."
    examples:
      - "I tell on {other}."
      - "That's it, {other}, I'm telling!"
      - "I don't care if it costs me cool, {other} is getting told on."
      - "Mrs. Okafor! Mrs. Okafor! {other} put sand in the water fountain again!"
      - "I tug the yard monitor's sleeve and point straight at {other}."
      - "I run to the office to report that {other} said the really bad word."
      - "Excuse me, teacher, is {other} supposed to be up on the roof?"
      - "I show the principal my muddy backpack and spell {other}'s name for him."
    do:
      - {add: -1, track: cool, of: who}
      - {add: -1, track: snacks, of: other}
    say: "{who} tells on {other}."
  dibs:
    about: "A kid claims something before anyone else can."
    examples:
      - "I call dibs."
      - "Dibs on the good swing!"
      - "I had dibs first, and I'm calling it again to be safe."
      - "I slap my hand on the red ball and yell that it's mine till the bell."
      - "That puddle belongs to me, I saw it from the classroom window."
      - "I throw my jacket over the tire so everybody knows it's taken."
      - "I'm being the dragon, I said it first, nobody else can be the dragon."
      - "I lick the biggest cupcake so that no one else can have it."
    do:
      - {add: 1, track: snacks, of: who}
    say: "{who} has dibs."
  do_over:
    about: "A player spends a snack to roll again."
    examples:
      - "Do-over."
      - "No fair, I get a do-over."
      - "I'll pay a snack and roll that again."
      - "That one didn't count, the sun was in my eyes, give me the dice."
      - "I wasn't ready! Nobody said go! I'm taking my turn again."
      - "Here's my pudding cup, I am not keeping a two and a one."
      - "That was only a practice kick, this next roll is the real one."
      - "My shoe was untied, so by playground law I get another try."
    do:
      - {add: -1, track: snacks, of: who}
    say: "{who} gets a do-over."
  make_stuff_up:
    about: "A kid tells a huge lie to impress the others."
    examples:
      - "I make stuff up."
      - "They're all listening, so I start making stuff up."
      - "I need cool, I'll just make some stuff up about my cousin."
      - "My uncle invented video games and he lets me play next year's ones."
      - "I inform the kindergartners that I once swung all the way over the bar."
      - "We have a shark at home, but you can't see him because he's shy."
      - "I roll up my sleeve and explain that this scab is from a wolf."
      - "I'm actually a princess in Canada, I only go here for my safety."
    do:
      - {add: 1, track: cool, of: who}
    say: "{who} swears it's true."
