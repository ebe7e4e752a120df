title: "Nine Lives"
about: "House cats compete to rule the flat, with no GM."
tracks:
  majesty: {start: 2, min: 0, max: 8}
moves:
  topple:
    about: "A character knocks something off a surface."
    examples:
      - "I topple the vase."
      - "I knock it off."
      - "I push the glass over the edge."
      - "I swat it to the floor."
      - "I clear the shelf."
      - "I tip it over."
      - "I send the mug flying."
      - "I bat it off the table."
    do:
      - {add: 1, track: majesty}
    say: "{who} topples something."
  groom:
    about: "A character washes {other}."
    examples:
      - "I groom {other}."
      - "I lick {other}'s head."
      - "I wash {other}."
      - "I clean {other}'s ears."
      - "{other} gets a bath."
      - "I tidy {other}'s fur."
      - "I give {other} a wash."
      - "I smooth {other} down."
    do:
      - {add: 1, track: majesty, of: other}
    say: "{who} grooms {other}."
  ambush:
    about: "A character pounces on {other}."
    examples:
      - "I ambush {other}."
      - "I pounce on {other}."
      - "I jump {other}."
      - "I attack {other}'s tail."
      - "I leap out at {other}."
      - "{other} gets pounced."
      - "I spring on {other}."
      - "I tackle {other}."
    do:
      - {add: -1, track: majesty, of: other}
    say: "{who} ambushes {other}."
  beg:
    about: "A character begs the human for food."
    examples:
      - "I beg."
      - "I yowl for food."
      - "I plead at the bowl."
      - "I pretend to be starving."
      - "I cry for dinner."
      - "I ask for treats."
      - "I pester the human for tuna."
      - "I meow until fed."
    do:
      - {add: -1, track: majesty}
    say: "{who} begs."
