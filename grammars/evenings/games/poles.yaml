title: "Last Depot"
about: "Explorers haul a sledge home across the ice, with no GM."
tracks:
  warmth: {start: 2, min: 0, max: 8}
moves:
  haul:
    about: "A character pulls the sledge for a day."
    examples:
      - "I haul."
      - "I pull the sledge."
      - "I get in the harness."
      - "I take the traces."
      - "I drag the load."
      - "I man-haul today."
      - "I lead the pull."
      - "I lean into the rope."
    do:
      - {add: -1, track: warmth}
    say: "{who} hauls."
  diary:
    about: "A character writes in the journal."
    examples:
      - "I write in my diary."
      - "I make an entry."
      - "I record the day."
      - "I keep the journal."
      - "I write up the log."
      - "I put it on paper."
      - "I pencil a few lines."
      - "I note it in my book."
    do:
      - {add: 1, track: warmth}
    say: "{who} writes an entry."
  ration:
    about: "A character gives her ration to {other}."
    examples:
      - "I give {other} my ration."
      - "I feed {other}."
      - "I pass {other} my biscuit."
      - "{other} gets my share."
      - "I go hungry for {other}."
      - "I slip {other} my pemmican."
      - "I hand {other} my cocoa."
      - "I give up my supper to {other}."
    do:
      - {add: 2, track: warmth, of: other}
    say: "{who} feeds {other}."
  jettison:
    about: "A character abandons something dear."
    examples:
      - "I jettison it."
      - "I leave it behind."
      - "I abandon my books."
      - "I lighten the load."
      - "I dump the instruments."
      - "I throw away my keepsake."
      - "I drop it in the snow."
      - "I discard my things."
    do:
      - {add: 1, track: warmth}
    say: "{who} leaves something behind."
