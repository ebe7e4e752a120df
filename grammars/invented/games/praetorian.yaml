title: Praetorian
about: "Officers of the imperial guard get through four emperors in a year."
tracks:
  gold: {start: 2, min: 0, max: 9}
  suspicion: {start: 1, min: 0, max: 6}
moves:
  hail:
    about: "A character proclaims a new emperor."
    examples:
      - "I hail him."
      - "Hail Caesar! Yes, you, behind the curtain."
      - "We hoist the old senator onto a shield and carry him round the camp."
      - "I'm hailing the nephew, he seems manageable."
      - "I throw a purple cloak on him."
      - "Soldiers, here is your new emperor, and he has promised five thousand a man!"
      - "She bangs sword on shield and shouts the general's name until the cohort salutes him."
    do:
      - {add: 2, track: gold, of: who}
      - {add: 1, track: suspicion, of: who}
    say: "{who} makes an emperor."
  sound_out:
    about: "A character tests whether {other} would join a plot."
    examples:
      - "I sound {other} out."
      - "Purely as a thought, {other}, what if he had an accident?"
      - "In the steam room I ask {other} how they'd feel about a change at the top."
      - "I drop a hint to {other}."
      - "Some of us are meeting on Thursday, {other}. People who miss the old days."
      - "Let me sound out {other} before we go any further."
      - "He grumbles about the emperor's singing and watches {other}'s face."
      - "Are you happy in the service, {other}? Truly?"
      - "I feel {other} out about the plot."
    do:
      - {add: 1, track: suspicion, of: who}
      - {add: 1, track: suspicion, of: other}
    say: "{who} has a quiet word with {other}."
  inform:
    about: "A character reports {other} to the palace."
    examples:
      - "I inform on {other}."
      - "I rat {other} out."
      - "It grieves me, Caesar, but {other} has been writing to the Rhine legions."
      - "I add {other} to the list."
      - "An unsigned tablet about {other}'s dinner guests turns up on the prefect's desk."
      - "Sorry, {other}, my suspicion's at five, I have to inform."
      - "She tells the empress exactly what {other} said at the baths."
      - "I hand the secretary proof that {other} consulted an astrologer about the succession."
    do:
      - {add: -1, track: suspicion, of: who}
      - {add: 2, track: suspicion, of: other}
    say: "{who} gives the palace {other}'s name."
  look_away:
    about: "A character neglects her guard duty on purpose."
    examples:
      - "I look away."
      - "I didn't see any daggers."
      - "What a good moment to go and inspect the far end of the garden."
      - "For two gold I'll look the other way."
      - "I leave the bedroom door unguarded and send the sentries to supper."
      - "He studies the ceiling very hard while the senators file past."
    do:
      - {add: 2, track: gold, of: who}
    say: "{who} sees nothing."
  flatter:
    about: "A character praises the emperor to his face."
    examples:
      - "I flatter him."
      - "Divine one, Apollo himself would smash his lyre for envy."
      - "I laugh at all his jokes."
      - "Bit of flattery to get my suspicion down."
      - "I weep openly at his poem and beg to hear the ninth book again."
      - "You look thinner, Caesar, and taller too."
      - "She assures him that his victory over the sea outshines Alexander."
      - "I lay it on thick."
      - "What a wise choice of consul, sire, and such a glossy mane."
      - "I tell the emperor that Rome doesn't deserve him."
      - "More flattering, while he's in a good mood."
    do:
      - {add: -1, track: suspicion, of: who}
    say: "The emperor smiles on {who}."
