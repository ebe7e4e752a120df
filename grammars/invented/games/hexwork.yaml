title: Claims and Curses
about: "Insurance adjusters decide whether a run of bad luck was put there on purpose."
tracks:
  proof: {start: 0, min: 0, max: 6}
  luck: {start: 4, min: 0, max: 6}
moves:
  dowse:
    about: "A character uses divination to find where a curse is hidden."
    examples:
      - "I dowse."
      - "Rods out."
      - "I dangle the company pendulum over the floor plan and see where it tugs."
      - "Dowsing the garage for Proof."
      - "Don't mind the coat hangers, madam, they cross when I'm near something nasty."
      - "I roll an egg across the nursery floor and follow it."
      - "I'll do a quick dowse upstairs."
      - "Hazel twig in both fists, I pace the flooded showroom until it dips."
      - "I watch which way the candle leans."
    do:
      - {add: 1, track: proof, of: who}
    say: "{who} follows the pull."
  pass_it_on:
    about: "A character shifts a curse from herself onto {other}."
    examples:
      - "I pass it on to {other}."
      - "Hold this a second, would you, {other}?"
      - "I staple the runes inside {other}'s expenses form."
      - "Passing it on. Enjoy, {other}."
      - "I pay {other} back for lunch with the coin from the dead man's chimney."
      - "Just initial here, {other}, and the hex is legally yours."
      - "I wind one of {other}'s hairs round the doll in place of mine."
    do:
      - {add: 1, track: luck, of: who}
      - {add: -1, track: luck, of: other}
    say: "{who} hands the curse to {other}."
  luck_roll:
    about: "The GM has a character find out whether the curse strikes."
    examples:
      - "{who}, luck roll."
      - "Give me a luck roll."
      - "You did just walk under the ladder, {who}, so let's see a die."
      - "Roll your Luck, {who}."
      - "{who}, there's a piano being winched up overhead, odds or evens?"
      - "Let's find out if your brakes work. Roll."
      - "That's the third magpie, {who}, test it."
      - "I'll need Luck from you, {who}."
      - "The mirror cracks as you pass, {who}, and you want a four or better."
      - "Dice, please, {who}, the jinx is awake."
    do:
      - {add: -1, track: luck, of: who}
    say: "{who} tempts fate."
