title: B-Seventeen
about: "The night staff and regulars of a 1961 diner fall in love between midnight and six."
tracks:
  dimes: {start: 3, min: 0, max: 6}
  flutter: {start: 0, min: 0, max: 7}
moves:
  play_a_song:
    about: "A character picks a record to say what she can't."
    examples:
      - "I play a song."
      - "I've got one dime left and I'm spending it on a song."
      - "Hang on, this scene needs me to go play something slow."
      - "I stroll over to the Wurlitzer and punch in the Patsy Cline again."
      - "My coin rattles down, the arm swings over, and it's the Everly Brothers."
      - "I run a finger down the titles and choose the one about waiting."
      - "Still in my apron, I feed the machine and pick the saddest thing on it."
      - "I thump the side of the box until my Sam Cooke record drops."
    do:
      - {add: -1, track: dimes, of: who}
    say: "{who} picks a record."
  flirt:
    about: "A character lets {other} see that she is interested."
    examples:
      - "I flirt with {other}."
      - "Oh, I'm flirting with {other}, and I'm terrible at it."
      - "Let's see if I can get {other}'s flutter up a bit."
      - "Is it the pie that brings you in every night, {other}, or the service?"
      - "I steal the cherry off {other}'s sundae and hold eye contact while I eat it."
      - "You ought to need a licence for that smile, {other}, at this hour."
      - "I draw a little heart on {other}'s check where the total should be."
      - "I straighten {other}'s collar, which was perfectly straight, and take my time about it."
    do:
      - {add: 1, track: flutter, of: other}
    say: "{who} makes eyes at {other}."
  ask_out:
    about: "A character invites {other} on a real date."
    examples:
      - "I ask {other} out."
      - "Fine, I'm doing it, I'm asking {other} out."
      - "This is where I finally ask {other} out, before the sun's up."
      - "There's a picture at the Rialto on Saturday, {other}, and I've got two tickets."
      - "How about dinner someplace where neither of us does the dishes, {other}?"
      - "I catch {other} at the door and blurt something about the county fair on Sunday."
      - "My brother's lending me the Buick, {other}, could I pick you up at seven?"
      - "I'd like to see you in daylight, {other}, so name an afternoon."
    do:
      - {add: 2, track: flutter, of: other}
      - {add: 1, track: flutter, of: who}
    say: "{who} asks, and waits for {other}."
  play_it_cool:
    about: "A character pretends to feel nothing."
    examples:
      - "I play it cool."
      - "Too much flutter, I've got to cool it."
      - "I'm just going to play this real cool, like I never noticed."
      - "I shrug and study the menu as though I haven't memorised it."
      - "Sweet on somebody, me? I only come here because it's near the depot."
      - "I light a cigarette and gaze at the parking lot, bored as anything."
      - "Oh, was there a dance tonight? It completely slipped my mind."
      - "I yawn and turn to the sports page so nobody sees me blush."
    do:
      - {add: -1, track: flutter, of: who}
    say: "{who} gives nothing away."
  make_yourself_useful:
    about: "A character does a job around the diner for small change."
    examples:
      - "I make myself useful."
      - "I'm out of dimes, better go earn some."
      - "While those two talk I'll make myself useful out back."
      - "I take the coffee pot round the truckers and scoop up what they leave."
      - "Sal pays me twenty cents to haul the potato sacks up from the cellar."
      - "I roll up my sleeves and scrape down the griddle for tip money."
      - "Three plates on each arm, I go and serve the bowling team."
      - "I grab the mop and do under the booths in exchange for some change."
    do:
      - {add: 2, track: dimes, of: who}
    say: "{who} earns a little change."
