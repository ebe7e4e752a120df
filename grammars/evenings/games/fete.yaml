title: "The Bishop's Tea"
about: "Church ladies run a harvest supper."
tracks:
  esteem: {start: 2, min: 0, max: 8}
moves:
  bake:
    about: "A character brings out a dish."
    examples:
      - "I present my dish."
      - "I bring out my cake."
      - "I unveil the pudding."
      - "I serve my special."
      - "I set down my pie."
      - "I bake for the table."
      - "I uncover my pot."
      - "I put out my bread."
    do:
      - {add: 1, track: esteem}
    say: "{who} presents a dish."
  shade:
    about: "A character pays {other} a poisoned compliment."
    examples:
      - "I shade {other}."
      - "I throw shade at {other}."
      - "I give {other} a backhanded compliment."
      - "I sweetly insult {other}."
      - "I damn {other} with faint praise."
      - "{other} gets a little dig."
      - "I make a remark about {other}."
      - "I cut {other} down politely."
    do:
      - {add: -1, track: esteem, of: other}
    say: "{who} shades {other}."
  solo:
    about: "A character leads a hymn."
    examples:
      - "I lead a hymn."
      - "I raise a song."
      - "I sing out."
      - "I start the chorus."
      - "I take the descant."
      - "I sing for the bishop."
      - "I strike up a hymn."
      - "I lift my voice."
    do:
      - {add: 2, track: esteem}
    say: "{who} leads a hymn."
  volunteer:
    about: "A character signs {other} up for a chore."
    examples:
      - "I volunteer {other}."
      - "I sign {other} up."
      - "I put {other} on the rota."
      - "I offer {other} for the dishes."
      - "{other} will be glad to help, I say."
      - "I put {other}'s name down."
      - "I nominate {other} for cleanup."
      - "I give {other} the job."
    do:
      - {add: -1, track: esteem, of: other}
    say: "{who} volunteers {other}."
