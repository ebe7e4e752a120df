title: The Inn at the Ninth Bend
about: "Shape-changing spirits of Japanese folklore run a mountain inn for human guests who must never guess."
tracks:
  guise: {start: 4, min: 0, max: 6}
  luck: {start: 2, min: 0, max: 6}
moves:
  change:
    about: "A spirit takes another shape."
    examples:
      - "I change."
      - "Someone's coming, so I change into something ordinary."
      - "I'll spend a guise and change shape, the old monk this time."
      - "I put a leaf on my head, somersault, and land as an iron teakettle."
      - "My whiskers draw in and I stand up as a bride in white silk."
      - "Behind the paper screen, my shadow shrinks until I'm a small grey cat."
      - "With a puff of smoke I become the tax inspector's own mother."
      - "I fold my wings tight and harden into a mossy stone lantern."
    do:
      - {add: -1, track: guise, of: who}
    say: "{who} is something else now."
  serve:
    about: "A spirit looks after a human guest."
    examples:
      - "I serve."
      - "I'll serve the pilgrim in the maple room."
      - "Good service brings luck, so I'm serving supper myself."
      - "I kneel, slide the door open, and set down grilled trout and pickled plums."
      - "Honoured guest, your bath is drawn, and I have warmed a robe for you."
      - "I lay out the thickest futon and tuck a hot stone in at the foot."
      - "Allow me to take those wet sandals, sir, and pour you some barley tea."
      - "All evening I keep the old poet's sake cup from ever getting empty."
    do:
      - {add: 1, track: luck, of: who}
    say: "{who} attends to a guest."
  cover_for:
    about: "A spirit hides a slip in the disguise of {other}."
    examples:
      - "I cover for {other}."
      - "The ears are out again, I'd better cover for {other}."
      - "Keep your guise, {other}, I'm covering for you."
      - "I drop a quilt over {other}'s tail and sit on it, smiling."
      - "Horns, madam? Oh no, {other} is wearing the latest hairpins from Kyoto."
      - "I blow out the lamp before the merchant notices {other} has no face."
      - "Following {other} down the corridor, I mop up every webbed footprint."
      - "I open a parasol between the samurai and {other}'s steadily lengthening neck."
    do:
      - {add: 1, track: guise, of: other}
    say: "{who} keeps {other}'s secret."
  play_a_trick:
    about: "A spirit plays a magical prank on {other}."
    examples:
      - "I play a trick on {other}."
      - "It's a slow night, so {other} is getting a trick played on them."
      - "I'm pinching a luck from {other} with a little trick."
      - "I repay {other} in gold coins that will be acorns by morning."
      - "Have a bean bun, {other}. I wait, giggling, for it to start croaking."
      - "I enchant the hallway so {other} keeps arriving back at the same cupboard."
      - "With foxfire I make the muddy paddy look like a hot spring to {other}."
      - "I wake up {other}'s sandals and tell them to go and hide on the roof."
    do:
      - {add: -1, track: luck, of: other}
      - {add: 1, track: luck, of: who}
    say: "{who} makes a fool of {other}."
  leave_an_offering:
    about: "A spirit gives something to the god of the mountain."
    examples:
      - "I leave an offering."
      - "I'll pop up to the shrine with an offering."
      - "Trading one luck for guise, so that's an offering from me."
      - "I set three slices of fried tofu on the altar and clap twice."
      - "Old one of the peak, please accept the first rice of our harvest."
      - "I pour our best plum wine over the roots of the roped cedar."
      - "Bowing low, I float my favourite cucumber down the god's own stream."
      - "This comb is all I own, Lady Mountain, and now it is yours."
    do:
      - {add: -1, track: luck, of: who}
      - {add: 2, track: guise, of: who}
    say: "The mountain notices {who}."
