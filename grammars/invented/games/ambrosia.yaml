title: Short of Ambrosia
about: Very minor gods compete for the prayers of a single fishing town.
tracks:
  worship: {start: 3, min: 0, max: 9}
moves:
  answer_a_prayer:
    about: "A god grants what a mortal has asked."
    examples:
      - "I answer a prayer."
      - "I'll take the cobbler's prayer, that one I can answer."
      - "Easy worship here, I'm granting it."
      - "She begged for a full net, so in the morning it's bursting with sardines."
      - "The boy wanted his goat back, and look, there it is on the doorstep."
      - "Very well, little potter, you asked nicely and your kiln shall not crack."
      - "I hear the old man pleading about his tooth and take the ache away."
      - "They've been on their knees for rain all week, so I let them have it."
    do:
      - {add: 1, track: worship, of: who}
    say: "{who} answers a prayer."
  send_a_sign:
    about: "A god hints at her will through an omen."
    examples:
      - "I send a sign."
      - "These people need a sign, a really obvious one."
      - "I'll spend a worship on an omen for the mayor."
      - "Seven gulls land on her roof, all facing my shrine."
      - "I make my statue weep olive oil in the middle of market day."
      - "Tonight the harbourmaster dreams of a burning boat with his name on it."
      - "Every loaf in the bakery comes out with my face in the crust."
      - "I have the altar smoke bend against the wind and point north."
    do:
      - {add: -1, track: worship, of: who}
    say: "{who} sends a sign."
  poach:
    about: "A god lures away a worshipper of {other}."
    examples:
      - "I poach from {other}."
      - "I'm poaching your priestess, {other}, no hard feelings."
      - "One of {other}'s worship is coming over to me."
      - "I whisper to the net menders that {other} hasn't listened in years."
      - "Why climb all those steps for {other}, madam, when my temple has shade?"
      - "I move the signpost so {other}'s pilgrims wind up at my grotto."
      - "Whatever {other} promised you, shepherd, switch to me and I'll double it."
      - "I hold my festival on {other}'s holy day, with free wine."
    do:
      - {add: 1, track: worship, of: who}
      - {add: -1, track: worship, of: other}
    say: "{who} poaches from {other}."
  walk_among_them:
    about: "A god visits the town disguised as a mortal."
    examples:
      - "I walk among them."
      - "Think I'll go down and walk among them for an evening."
      - "Walking among them again, this time as a tax clerk."
      - "I dim my halo, borrow a smelly cloak, and knock at the poorest door."
      - "A one-eyed sailor nobody's seen before sits down in the tavern, and it's me."
      - "I join the queue at the well looking like somebody's aunt."
      - "Just a humble traveller, good people, certainly not divine, is there any soup?"
      - "He puts on sore feet and a sunburn and signs up for the grape harvest."
    say: "{who} goes down in disguise."
  go_over_your_head:
    about: "A god complains about {other} to the great gods."
    examples:
      - "I go over {other}'s head."
      - "Fine, {other}, I'm going over your head on this."
      - "It's worth a worship to report {other} upstairs."
      - "Mighty Thunderer, are you aware that {other} has been making unlicensed earthquakes?"
      - "I climb the mountain with a scroll listing everything {other} did this summer."
      - "I'm telling Mother Night what you did to my oracle, {other}."
      - "The winged messenger leaves with my formal complaint against {other}."
      - "I corner the queen of heaven at dinner and demand she punish {other}."
    do:
      - {add: -1, track: worship, of: who}
      - {add: -2, track: worship, of: other}
    say: "{who} reports {other}."
