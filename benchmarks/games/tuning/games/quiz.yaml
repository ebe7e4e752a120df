title: Quiz Team
about: Four sixth-formers bluff their way to the televised schools final.
tracks:
  points: {start: 0, min: 0, max: 20}
moves:
  buzz:
    about: "A character buzzes in to answer."
    examples:
      - "I buzz."
      - "Buzzing in."
      - "I hit the button."
      - "Ooh, I know this, buzz!"
      - "I slap the buzzer first."
      - "Mine, I'm answering."
    do:
      - {add: 2, track: points, of: who}
    say: "{who} buzzes in."
  confer:
    about: "A character checks an answer with {other}."
    examples:
      - "I confer with {other}."
      - "Psst, {other}, is it Peru?"
      - "I whisper with {other}."
      - "{other} and I are conferring."
      - "I run my answer past {other}."
    do:
      - {add: 1, track: points, of: other}
    say: "{who} confers with {other}."
  guess:
    about: "A character answers with no idea."
    examples:
      - "I guess."
      - "Wild guess."
      - "I take a stab at it."
      - "No clue, I say Napoleon."
      - "I'm just guessing here."
      - "Shot in the dark: magnesium."
    do:
      - {add: -1, track: points, of: who}
    say: "{who} takes a guess."
  cram:
    about: "A character studies between rounds."
    examples:
      - "I cram."
      - "I hit the books."
      - "Flashcards on the bus."
      - "I'm cramming capitals."
      - "I revise all night."
    do:
      - {add: 1, track: points, of: who}
    say: "{who} crams."
