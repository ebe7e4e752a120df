title: Nearly to Bremen
about: Worn-out farm animals run away to become musicians.
tracks:
  heart: {start: 3, min: 0, max: 6}
  supper: {start: 1, min: 0, max: 5}
moves:
  make_a_racket:
    about: "An animal frightens people with noise."
    examples:
      - "I make a racket."
      - "On three I'm making the biggest racket you ever heard."
      - "One heart to scare these robbers silly with noise."
      - "I stick my head down the chimney and bray like the Last Judgement."
      - "Barking, howling, I knock every pan off the dresser to send them running."
      - "I creep up to the bailiff's ear and crow with all my might."
      - "I kick the empty milk churn down the cellar steps, screeching."
      - "The goose honks into a watering can so they'll think it's a demon."
    do:
      - {add: -1, track: heart, of: who}
    say: "{who} makes a racket."
  busk:
    about: "An animal performs for food."
    examples:
      - "I busk."
      - "There's a market? I'll do some busking by the pump."
      - "We need supper, so I'll sing for it."
      - "I set down an old hat and yowl a love ballad at passers-by."
      - "Ladies and gentlemen, a polka on four hooves, turnips gratefully accepted."
      - "Outside the inn I thump a bucket with my tail and look hungry."
      - "I give the wedding guests my finest solo in hopes of some cake."
      - "He squeezes the stolen bagpipes under one wing until somebody throws a crust."
    do:
      - {add: 1, track: supper, of: who}
    say: "{who} performs."
  carry:
    about: "An animal bears a weary {other} along the road."
    examples:
      - "I carry {other}."
      - "Hop on, {other}, I'll carry you."
      - "I'll carry {other} a while, that's a heart back."
      - "I kneel in the lane so {other} can scramble onto my back."
      - "Thirty years of flour sacks, {other}, I won't even feel you up there."
      - "I pick {other} up by the scruff and wade across the brook."
      - "Rest those paws, {other}, and ride between my horns till the next village."
      - "She noses {other} into the wheelbarrow and pushes it up the hill."
    do:
      - {add: 1, track: heart, of: other}
    say: "{who} carries {other}."
  grumble:
    about: "An animal complains of age or of her old master."
    examples:
      - "I grumble."
      - "I'm going to have a good grumble as we walk."
      - "Grumbling gets me a heart, and I've plenty of material."
      - "Eleven years I kept that barn clear of mice, and she fetches the drowning sack."
      - "My hips ache, my teeth are gone, and now it's raining."
      - "Never missed one sunrise, and what was I to be? Sunday's soup."
      - "I mutter for a mile about how roads were softer when I was a foal."
      - "The old hound goes on and on about the huntsman's ingratitude."
    do:
      - {add: 1, track: heart, of: who}
    say: "{who} grumbles."
  montage:
    about: "A player skips over a stretch of road in a few pictures."
    examples:
      - "Montage."
      - "Can we montage the next few days? I'll start."
      - "I'll pay a supper for a travel montage."
      - "Quick shots of us, in a ditch, on a ferry, chased out of an orchard."
      - "Skip ahead with me, the leaves turn, the milestones go by, we slowly learn a tune."
      - "Picture a dotted line crawling over the map, with hoofprints, for a week."
      - "Music plays and it's barn, haystack, bridge, another barn, and then it's Friday."
      - "I fast forward through the moors, just rain and four small shapes trudging."
    do:
      - {add: -1, track: supper, of: who}
    say: "The miles go by for {who}."
