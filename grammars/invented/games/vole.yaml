title: Vole Errant
about: "Very small knights defend a riverbank, rolling pools of six-sided dice when the GM sets a test."
tracks:
  pluck: {start: 3, min: 0, max: 6}
  renown: {start: 0, min: 0, max: 10}
moves:
  scurry_test:
    about: "The GM calls for a roll to run, climb or dodge."
    examples:
      - "Make a Scurry test."
      - "{who}, that's Scurry, two successes needed."
      - "Roll your Scurry pool, minus one for the armour."
      - "The kestrel folds her wings, {who}, so roll to reach the burrow."
      - "It's a wet reed in a high wind; show me some sixes to climb it."
      - "{who}, the mower is a yard away, dice for how fast those legs go."
      - "To get across the towpath between the bicycles I need three successes."
      - "Grab four dice, {who}, and try to dodge the heron's beak."
    say: "{who} must scurry."
  whisker_test:
    about: "The GM calls for a roll to sense danger."
    examples:
      - "Whisker test, {who}."
      - "Could you roll Whiskers for me? No reason."
      - "{who}, test your Whiskers at the tunnel mouth."
      - "The wind has shifted, so roll to see what you smell on it."
      - "{who}, the ground is trembling very slightly; one success and you feel it."
      - "Before you bite that lovely cheese, throw your dice for a hunch."
      - "The birds have all gone quiet, {who}, roll to sense why."
      - "Let's have a roll to tell whether that log is really a pike."
    say: "{who}'s whiskers twitch."
  charge:
    about: "A knight rushes at a larger foe."
    examples:
      - "I charge."
      - "Nothing for it, I'm charging the mink."
      - "One Pluck for a charge, straight down the bank."
      - "I lower my darning needle and gallop at the adder's nose."
      - "For the queen and the cress beds, I squeak, running full tilt."
      - "I spur my toad right into the middle of the rats."
      - "Acorn helmet down, I hurl myself at the cat's front paw."
      - "I burst out of the nettles with my thorn held high."
    do:
      - {add: -1, track: pluck, of: who}
      - {add: 1, track: renown, of: who}
    say: "{who} charges."
  swear_an_oath:
    about: "A knight makes a solemn vow."
    examples:
      - "I swear an oath."
      - "This calls for an oath, and I swear it on my tail."
      - "I'll take an oath to find her, that's a Pluck back."
      - "I shall not taste apple again until the weasel is driven out."
      - "Madam, your seven children will be home by moonrise, on my honour."
      - "Paw on the sacred bottle top, I vow to hold this dam."
      - "May the owl take me if I ever leave this post."
      - "I kneel in the mud and pledge my life to the old mole."
    do:
      - {add: 1, track: pluck, of: who}
    say: "{who} is sworn."
  lend_a_paw:
    about: "A knight gives a helping die to {other}."
    examples:
      - "I lend {other} a paw."
      - "Want me to lend a paw, {other}? Here you go."
      - "A point of my Pluck goes on {other}'s roll."
      - "Take one of my dice, {other}, I'm pushing from underneath."
      - "I dangle my tail so {other} has something to climb."
      - "I hold the lolly stick level while {other} edges across."
      - "Stand on my shoulders, {other}, and you'll just reach the latch."
      - "I get on the other end of the hazelnut and heave with {other}."
    do:
      - {add: -1, track: pluck, of: who}
    say: "{who} helps {other}."
