title: Seven Steps to Heaven
about: "Quarrelsome Bronze Age gods compete for the love of the first city."
tracks:
  worship: {start: 3, min: 0, max: 9}
  wrath: {start: 0, min: 0, max: 5}
moves:
  create:
    about: "A god brings a new thing into the world."
    examples:
      - "I create."
      - "They look bored down there, so I'm creating beer."
      - "I'll spend two worship and create a new animal."
      - "I pinch some river clay, breathe on it, and call the result a goat."
      - "Let there be marks on tablets, so that words outlive their speakers."
      - "Dragging one finger through the desert, I give the world a second river."
      - "I spit into the night sky and there's a star where none was before."
      - "From my own eyelashes I fashion the first date palms and plant them."
    do:
      - {add: -2, track: worship, of: who}
    say: "{who} makes something new."
  smite:
    about: "A god punishes mortals."
    examples:
      - "I smite them."
      - "A sickly lamb, for me? Somebody's getting smitten."
      - "My wrath is full, so I smite the whole potters' quarter."
      - "I drop a thunderbolt on the king in the middle of his boasting."
      - "For your noise, little people, you shall have seven years of locusts."
      - "I lift the river out of its bed and lay it over their city."
      - "With one glance I turn the lying priest into a heap of salt."
      - "May your wells go bitter and your barley come up as thorns. It is done."
    do:
      - {add: -2, track: wrath, of: who}
      - {add: 1, track: worship, of: who}
    say: "The city trembles before {who}."
  send_a_sign:
    about: "A god tells mortals her will through an omen or a dream."
    examples:
      - "I send a sign."
      - "She's prayed all night, I'd better send her a sign."
      - "A nice clear sign from me should bring the worship in."
      - "I slip into the shepherd's dream and show him the plans for a boat."
      - "When the diviner opens the sheep, he finds my message written on its liver."
      - "I have a white eagle circle three times over the girl I want crowned."
      - "At noon I make my statue weep honey and turn to face the east."
      - "I redden the moon so the astrologers understand that the war must wait."
    do:
      - {add: 1, track: worship, of: who}
    say: "The priests ponder what {who} meant."
  feast:
    about: "A god entertains {other} to make peace."
    examples:
      - "I feast {other}."
      - "Let's end this, I'm throwing a feast for {other}."
      - "A feast at my place should bring {other}'s wrath down."
      - "I roast a thousand oxen and give {other} the seat at my right hand."
      - "Come up to my mountain, {other}, and drink until we forget the flood."
      - "I spread a table across the clouds and heap {other}'s plate with figs."
      - "Eat, {other}, the smoke of all my altars is yours for tonight."
      - "I keep filling {other}'s lapis bowl with beer for nine days running."
    do:
      - {add: -1, track: worship, of: who}
      - {add: -2, track: wrath, of: other}
    say: "{who} lays a table for {other}."
  usurp:
    about: "A god seizes something that belongs to the domain of {other}."
    examples:
      - "I usurp {other}."
      - "While {other} is in the underworld, I'm usurping the harvest."
      - "I want that worship, {other}, so I usurp your temple."
      - "The storms were yours, {other}, but from this day they answer to me."
      - "I chisel {other}'s name off the great gate and carve my own."
      - "I lift the horned crown from {other}'s sleeping head and try it on."
      - "Tell the fishermen to pray to me now, because {other} no longer rules the sea."
      - "At dawn I climb into {other}'s chariot and declare myself the sun."
    do:
      - {add: 1, track: worship, of: who}
      - {add: -1, track: worship, of: other}
      - {add: 1, track: wrath, of: other}
    say: "{who} takes what was {other}'s."
