title: When Adam Delved
about: "Villagers in 1381 rise against the poll tax and march on London."
tracks:
  following: {start: 1, min: 0, max: 8}
  bread: {start: 3, min: 0, max: 6}
moves:
  rouse:
    about: "A rebel stirs up the common people with a speech."
    examples:
      - "I rouse them."
      - "It's market day, perfect, I'll rouse the town."
      - "I want more following, so I'm giving a rousing speech."
      - "Who ploughed that field, neighbours? Then why does the abbot eat the loaf?"
      - "I climb on a hay cart and tell the reapers that God made no serfs."
      - "Three taxes in four years! Take down your billhooks and walk with us!"
      - "From the churchyard cross I preach until even the miller is shaking his fist."
      - "Men of Kent, there are sixty of them and ten thousand of us!"
    do:
      - {add: 1, track: following, of: who}
    say: "The commons heed {who}."
  poach:
    about: "A rebel takes game or fish from a lord's land."
    examples:
      - "I poach."
      - "The earl won't miss one deer, I'm going poaching."
      - "We're out of bread, so I'll poach us some supper."
      - "I string my bow and creep into the king's forest after a fat buck."
      - "By moonlight I drag a net through the prior's private carp pond."
      - "I set six wire snares along the manor hedge while the gamekeeper's at Mass."
      - "Keep the pot boiling, I'm off to wring the neck of the bishop's swan."
      - "I climb into her ladyship's dovecote and come down with a flapping sack."
    do:
      - {add: 2, track: bread, of: who}
    say: "{who} dines like a lord."
  burn_the_rolls:
    about: "A rebel destroys the records of dues and bondage."
    examples:
      - "I burn the rolls."
      - "Leave the silver, I'm only here to burn the rolls."
      - "Burning the rolls ought to win me some following, so up they go."
      - "I tip the steward's chest of parchments onto the green and set a torch to it."
      - "Here's the page that says my father was property. Watch how it catches."
      - "Armful by armful, I feed the tax lists into the bakehouse oven."
      - "I hold the rent book over a candle and make the clerk watch."
      - "Let them prove who owes what when I've turned these charters to ash."
    do:
      - {add: 2, track: following, of: who}
      - {add: -1, track: bread, of: who}
    say: "{who} settles the accounts."
  swear:
    about: "A rebel takes an oath to stand by {other}."
    examples:
      - "I swear to {other}."
      - "I'm swearing myself to {other}, here, in front of everyone."
      - "My following is yours, {other}, I swear it."
      - "By Saint Alban's bones, {other}, I'll not go home until you do."
      - "I cut my palm on the scythe and clasp {other}'s hand in fellowship."
      - "If they hang you, {other}, they shall need a second rope for me."
      - "Kneeling in the furrow, I pledge my bow and my life to {other}."
      - "You have my word before God, {other}: your children will eat while mine do."
    do:
      - {add: -1, track: following, of: who}
      - {add: 2, track: following, of: other}
    say: "{who} is bound to {other}."
  petition:
    about: "A rebel puts a demand humbly to someone in power."
    examples:
      - "I petition."
      - "Let's try it the lawful way, I'll petition the sheriff."
      - "It may cost me following, but I'm taking our petition to the king."
      - "Sire, your true commons ask only for land at fourpence an acre."
      - "Cap in hand, I beg the justice to release the men of Fobbing."
      - "I pass our list of grievances up to the chancellor on a pitchfork."
      - "We humbly pray, my lord, for a pardon in writing, with your seal."
      - "I kneel at the abbey gate and request the right to grind our own corn."
    do:
      - {add: -1, track: following, of: who}
      - {add: 1, track: bread, of: who}
    say: "{who} asks for justice."
