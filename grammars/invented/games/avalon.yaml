title: The Barge to Avalon
about: The last knights of a broken table carry their dying king westward to the water.
tracks:
  honour: {start: 3, min: 0, max: 7}
  wounds: {start: 1, min: 0, max: 5}
moves:
  swear_an_oath:
    about: "A knight binds herself aloud to do something hard."
    examples:
      - "I swear an oath."
      - "Okay, this calls for an oath, he reaches the lake alive."
      - "I'm staking my honour on it, I swear we cross by dawn."
      - "By my mother's grave, I will not sleep under a roof until this is done."
      - "I put both hands on the hilt and promise the widow her son back."
      - "May my right arm wither if I ever draw steel on a kinsman again."
      - "Hear me, all of you, no meat passes my lips before the traitor hangs."
      - "She kneels by the litter and gives him her word that the sword goes home."
    do:
      - {add: 1, track: honour, of: who}
    say: "{who} is sworn."
  hold_the_ford:
    about: "A knight stays behind at a narrow place to delay the pursuit."
    examples:
      - "I hold the ford."
      - "Somebody's got to hold the ford, and I guess that's me."
      - "I'll take a wound to hold them here a bit longer."
      - "Get him up the hill, they can only come at me one at a time."
      - "I turn my horse sideways on the bridge and lower my visor."
      - "Standing knee deep in the current, I wait for the first of their riders."
      - "You lot keep going, I can buy you an hour in this gateway."
      - "He plants his shield where the path narrows and lets the others go on."
    do:
      - {add: 1, track: wounds, of: who}
      - {add: 1, track: honour, of: who}
    say: "{who} stays to bar the way."
  throw_down_the_gauntlet:
    about: "A knight challenges {other} to single combat."
    examples:
      - "I throw down the gauntlet to {other}."
      - "That's it, gauntlet's down, {other}, pick it up."
      - "This is about honour now, so {other} gets the gauntlet."
      - "Sunrise, {other}, behind the chapel, and bring whichever sword you like best."
      - "I tug off my glove and drop it in {other}'s porridge."
      - "You called me coward, {other}, and now you'll prove it on my body."
      - "I scrape a ring in the turf and tell {other} to step inside."
      - "Get off that horse, {other}, we're settling this with steel, just us two."
    do:
      - {add: 1, track: wounds, of: other}
    say: "{who} challenges {other}."
  dress_wounds:
    about: "A knight tends the injuries of {other}."
    examples:
      - "I dress {other}'s wounds."
      - "Can we stop a sec so I can dress that for {other}?"
      - "{other}, you're on four wounds, let me take one off."
      - "I tear my surcoat into strips and wind them round {other}'s thigh."
      - "Bite on this strap, {other}, the arrowhead has to come out."
      - "I wash the gash on {other}'s scalp with the last of the wine."
      - "Hold still, {other}, it's only six stitches and I've sewn plenty of saddles."
      - "She unbuckles {other}'s breastplate and packs the hole with moss and honey."
    do:
      - {add: -1, track: wounds, of: other}
    say: "{who} tends {other}."
  remember_camelot:
    about: "A knight tells of a moment from the good years at court."
    examples:
      - "I remember Camelot."
      - "Can I do a Camelot memory while we're riding?"
      - "Time to remember Camelot, I think, we could all use it."
      - "There was one Pentecost when it snowed, and the queen danced in the yard."
      - "I tell the boy how it felt to see my name on that chair."
      - "We cut back twenty years, everyone's young, and the hall smells of fresh paint."
      - "He used to pour our wine himself, you know, every feast, all the way round."
      - "Staring into the embers, I describe the banners on the morning I first arrived."
    do:
      - {add: 1, track: honour, of: who}
    say: "{who} remembers the good years."
