title: "Saga"
about: "Raiders compose their own legend on the voyage home, with no GM."
tracks:
  fame: {start: 2, min: 0, max: 8}
moves:
  boast:
    about: "A character boasts of a deed."
    examples:
      - "I boast."
      - "I brag of my deeds."
      - "I tell of my glory."
      - "I sing my own praises."
      - "I claim a great feat."
      - "I make a boast."
      - "I recount my victories."
      - "I talk myself up."
    do:
      - {add: 1, track: fame}
    say: "{who} boasts."
  duel:
    about: "A character challenges {other} to a holmgang."
    examples:
      - "I duel {other}."
      - "I challenge {other}."
      - "I call {other} to the holmgang."
      - "I draw steel on {other}."
      - "I fight {other} for honour."
      - "{other} must face me."
      - "I demand combat with {other}."
      - "I throw down before {other}."
    do:
      - {add: -1, track: fame, of: other}
    say: "{who} duels {other}."
  offer:
    about: "A character gives something to the sea."
    examples:
      - "I make an offering."
      - "I sacrifice my silver."
      - "I give my axe to the sea."
      - "I throw gold overboard."
      - "I offer to the gods."
      - "I appease the waves."
      - "I pour out the mead for Odin."
      - "I make a sacrifice."
    do:
      - {add: 2, track: fame}
    say: "{who} makes an offering."
  row:
    about: "A character takes {other}'s oar."
    examples:
      - "I row for {other}."
      - "I take {other}'s oar."
      - "I relieve {other}."
      - "I pull {other}'s shift."
      - "I let {other} rest while I row."
      - "{other} can sleep, I will row."
      - "I take over from {other} on the bench."
      - "I spell {other} at the oar."
    do:
      - {add: 1, track: fame}
    say: "{who} rows for {other}."
