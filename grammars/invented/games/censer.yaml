title: Censer and Mace
about: Junior clerics clear out the catacombs under their own cathedral.
tracks:
  faith: {start: 3, min: 0, max: 6}
moves:
  pray:
    about: "A cleric asks her god for help."
    examples:
      - "I pray."
      - "I say a quick prayer."
      - "Praying for faith."
      - "Saint Orla, help me now."
      - "I kneel and tell my beads."
      - "Lord of Dawn, hear me."
    do:
      - {add: 1, track: faith, of: who}
    say: "{who} prays."
  turn:
    about: "A cleric drives back the undead."
    examples:
      - "I turn them."
      - "Turn undead."
      - "Back to your graves!"
      - "I hold up my holy symbol."
      - "Turning the skeletons."
      - "Begone, dead thing."
      - "One faith to drive them off."
      - "I swing the censer at the ghost."
    do:
      - {add: -1, track: faith, of: who}
    say: "{who} turns the dead."
  bless:
    about: "A cleric blesses {other}."
    examples:
      - "I bless {other}."
      - "Blessing on {other}."
      - "Light keep you, {other}."
      - "I anoint {other}."
      - "Holy water for {other}."
    do:
      - {add: 1, track: faith, of: other}
    say: "{who} blesses {other}."
  lecture:
    about: "A cleric scolds {other} for impiety."
    examples:
      - "I lecture {other}."
      - "Shame on you, {other}."
      - "{other} gets a sermon."
      - "That's blasphemy, {other}."
      - "I quote scripture at {other}."
      - "I tell {other} off."
    do:
      - {add: -1, track: faith, of: other}
    say: "{who} lectures {other}."
  doubt:
    about: "A cleric wavers in her belief."
    examples:
      - "I doubt."
      - "I'm having doubts."
      - "What if nobody's up there?"
      - "My faith slips."
      - "Why would a god allow this?"
    do:
      - {add: -1, track: faith, of: who}
    say: "{who} doubts."
