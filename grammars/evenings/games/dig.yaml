title: "Trench Four"
about: "Archaeologists race for tenure."
tracks:
  renown: {start: 2, min: 0, max: 8}
moves:
  excavate:
    about: "A character digs up a find."
    examples:
      - "I excavate."
      - "I dig."
      - "I open a trench."
      - "I trowel down a layer."
      - "I unearth something."
      - "I lift a find."
      - "I sink a test pit."
      - "I clear the grave."
    do:
      - {add: 1, track: renown}
    say: "{who} excavates."
  publish:
    about: "A character publishes a theory."
    examples:
      - "I publish."
      - "I submit a paper."
      - "I write it up."
      - "I send it to a journal."
      - "I put out a preprint."
      - "I go to print."
      - "I release my findings."
      - "I announce my theory in print."
    do:
      - {add: 2, track: renown}
    say: "{who} publishes."
  debunk:
    about: "A character demolishes {other}'s work."
    examples:
      - "I debunk {other}."
      - "I refute {other}."
      - "I tear {other}'s paper apart."
      - "I prove {other} wrong."
      - "I write a rebuttal of {other}."
      - "{other} gets a savage review."
      - "I discredit {other}'s dates."
      - "I demolish {other}'s theory."
    do:
      - {add: -2, track: renown, of: other}
    say: "{who} debunks {other}."
  credit:
    about: "A character shares credit with {other}."
    examples:
      - "I credit {other}."
      - "I cite {other}."
      - "I make {other} a coauthor."
      - "I thank {other} in print."
      - "I acknowledge {other}."
      - "{other} goes on the paper."
      - "I name the find after {other}."
      - "I share the glory with {other}."
    do:
      - {add: 1, track: renown, of: other}
    say: "{who} credits {other}."
