title: "Night Shift"
about: "Junior doctors get through one night."
tracks:
  stamina: {start: 2, min: 0, max: 8}
moves:
  diagnose:
    about: "A character names what is wrong with a patient."
    examples:
      - "I diagnose it."
      - "I make the diagnosis."
      - "I call it sepsis."
      - "I name the condition."
      - "I work out what is wrong."
      - "I crack the case."
      - "I commit to a diagnosis."
      - "I identify the illness."
    do:
      - {add: 1, track: stamina}
    say: "{who} makes a diagnosis."
  page:
    about: "A character bleeps {other} for help."
    examples:
      - "I page {other}."
      - "I bleep {other}."
      - "I call {other} for help."
      - "I wake {other} up."
      - "I summon {other} to the ward."
      - "{other} gets bleeped."
      - "I ring {other}."
      - "I fast-bleep {other}."
    do:
      - {add: -1, track: stamina, of: other}
    say: "{who} pages {other}."
  nap:
    about: "A character steals some sleep."
    examples:
      - "I nap."
      - "I grab some sleep."
      - "I lie down in the mess."
      - "I doze off."
      - "I get forty winks."
      - "I crash on a trolley."
      - "I shut my eyes for a bit."
      - "I have a kip."
    do:
      - {add: 2, track: stamina}
    say: "{who} naps."
  operate:
    about: "A character performs a procedure."
    examples:
      - "I operate."
      - "I do the procedure."
      - "I scrub in."
      - "I put in the drain."
      - "I cut."
      - "I take him to theatre."
      - "I stitch her up."
      - "I perform the surgery."
    do:
      - {add: -2, track: stamina}
    say: "{who} operates."
