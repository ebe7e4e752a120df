title: "Paradox Desk"
about: "Time-travelling clerks patch history."
tracks:
  paradox: {start: 2, min: 0, max: 8}
moves:
  jump:
    about: "A character travels to another year."
    examples:
      - "I jump."
      - "I travel back."
      - "I go to another year."
      - "I set the dial and leave."
      - "I hop forward a century."
      - "I time travel."
      - "I take the machine."
      - "I skip to the past."
    do:
      - {add: 1, track: paradox}
    say: "{who} jumps."
  patch:
    about: "A character repairs an event."
    examples:
      - "I patch history."
      - "I fix the timeline."
      - "I put the event right."
      - "I mend the past."
      - "I restore what happened."
      - "I repair the date."
      - "I set history straight."
      - "I close the anomaly."
    do:
      - {add: -2, track: paradox}
    say: "{who} patches history."
  warn:
    about: "A character tells {other} about {other}'s future."
    examples:
      - "I warn {other}."
      - "I tell {other} the future."
      - "I leave {other} a note from tomorrow."
      - "I spoil {other}'s fate."
      - "I tip {other} off."
      - "{other} hears what is coming from me."
      - "I give {other} foreknowledge."
      - "I let {other} know how it ends."
    do:
      - {add: 1, track: paradox, of: other}
    say: "{who} warns {other}."
  double:
    about: "A character meets herself."
    examples:
      - "I meet myself."
      - "I run into my double."
      - "I talk to my past self."
      - "I team up with future me."
      - "I call in another me."
      - "I visit my younger self."
      - "I cross my own path."
      - "I shake my own hand."
    do:
      - {add: 2, track: paradox}
    say: "{who} meets a double."
