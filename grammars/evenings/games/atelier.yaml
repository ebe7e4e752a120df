title: "Hemline"
about: "Designers claw through fashion week."
tracks:
  buzz: {start: 2, min: 0, max: 8}
moves:
  unveil:
    about: "A character sends a look down the runway."
    examples:
      - "I unveil a look."
      - "I send it down the runway."
      - "I show my piece."
      - "I debut the gown."
      - "I present my collection."
      - "My model walks."
      - "I reveal the outfit."
      - "I open my show."
    do:
      - {add: 2, track: buzz}
    say: "{who} unveils a look."
  knockoff:
    about: "A character copies {other}'s design."
    examples:
      - "I knock off {other}."
      - "I rip off {other}'s design."
      - "I copy {other}'s look."
      - "I steal {other}'s silhouette."
      - "I make a dupe of {other}'s coat."
      - "I plagiarise {other}."
      - "{other}'s idea becomes mine."
      - "I trace {other}'s sketch."
    do:
      - {add: -1, track: buzz, of: other}
    say: "{who} knocks off {other}."
  tantrum:
    about: "A character makes a scene."
    examples:
      - "I throw a tantrum."
      - "I make a scene."
      - "I have a meltdown."
      - "I scream at everyone."
      - "I fire my staff."
      - "I lose it."
      - "I pitch a fit."
      - "I go full diva."
    do:
      - {add: 1, track: buzz}
    say: "{who} throws a tantrum."
  invite:
    about: "A character seats {other} in the front row."
    examples:
      - "I invite {other}."
      - "I seat {other} front row."
      - "I put {other} on the list."
      - "I send {other} a ticket."
      - "{other} gets the best seat."
      - "I save {other} a place."
      - "I give {other} a pass."
      - "I ask {other} to my show."
    do:
      - {add: 1, track: buzz, of: other}
    say: "{who} invites {other}."
