title: "Late Edition"
about: "Reporters race to the front page in 1938."
tracks:
  inches: {start: 2, min: 0, max: 8}
moves:
  file:
    about: "A character files a story."
    examples:
      - "I file."
      - "I file my story."
      - "I phone it in to rewrite."
      - "I hand in my copy."
      - "I turn in the piece."
      - "I send it to the desk."
      - "I type it up and submit."
      - "My story goes in."
    do:
      - {add: 2, track: inches}
    say: "{who} files."
  poach:
    about: "A character steals {other}'s lead."
    examples:
      - "I poach {other}'s lead."
      - "I steal {other}'s story."
      - "I read {other}'s notebook."
      - "I nab {other}'s source."
      - "I beat {other} to it."
      - "I swipe {other}'s tip."
      - "{other}'s lead is mine now."
      - "I listen in on {other}'s call."
    do:
      - {add: -1, track: inches, of: other}
    say: "{who} poaches from {other}."
  bribe:
    about: "A character pays for information."
    examples:
      - "I bribe a source."
      - "I grease a palm."
      - "I slip the clerk five dollars."
      - "I pay for a tip."
      - "I buy the cop a bottle."
      - "I pay off the doorman."
      - "I offer cash for the name."
      - "I buy information."
    do:
      - {add: 1, track: inches}
    say: "{who} pays a source."
  retract:
    about: "A character prints a correction."
    examples:
      - "I retract."
      - "I print a correction."
      - "I take the story back."
      - "I admit the error."
      - "I run an apology."
      - "I withdraw my piece."
      - "I eat my words in print."
      - "I issue a retraction."
    do:
      - {add: -2, track: inches}
    say: "{who} retracts."
