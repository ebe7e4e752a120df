title: Put the Kettle On
about: "Neighbours drop in on the afternoon after a funeral. There is no GM."
tracks:
  warmth: {start: 2, min: 0, max: 5}
moves:
  make_tea:
    about: "A character makes a pot of tea."
    examples:
      - "I make tea."
      - "I'll put the kettle on."
      - "Another pot, I think."
      - "I brew up."
      - "I get the cups out and warm the pot."
    do:
      - {add: 1, track: warmth, of: who}
    say: "{who} makes tea."
  comfort:
    about: "A character comforts {other}."
    examples:
      - "I comfort {other}."
      - "I hug {other}."
      - "There, there, {other}."
      - "I pat {other}'s hand."
      - "Let it out, {other}, love."
      - "I pass {other} a hanky."
    do:
      - {add: 1, track: warmth, of: other}
    say: "{who} comforts {other}."
  apologise:
    about: "A character says sorry to {other}."
    examples:
      - "I apologise to {other}."
      - "I'm sorry, {other}."
      - "I should have visited, {other}."
      - "Forgive me, {other}."
      - "I say sorry to {other}."
    do:
      - {add: -1, track: warmth, of: who}
      - {add: 2, track: warmth, of: other}
    say: "{who} apologises to {other}."
  small_talk:
    about: "A character talks about nothing much."
    examples:
      - "Small talk."
      - "I make small talk."
      - "Lovely service, wasn't it?"
      - "At least the rain held off."
      - "I chat about the sandwiches."
      - "Good turnout, I thought."
      - "I go on about the parking."
    do:
      - {add: -1, track: warmth, of: who}
    say: "{who} fills the gap."
  cry:
    about: "A character weeps."
    examples:
      - "I cry."
      - "I start crying."
      - "I well up."
      - "I burst into tears."
      - "I have a weep in the hall."
    do:
      - {add: 1, track: warmth, of: who}
    say: "{who} cries."
