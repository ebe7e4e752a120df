title: "Year Nine"
about: "Pupils scheme through a school day."
tracks:
  cred: {start: 2, min: 0, max: 8}
  marks: {start: 2, min: 0, max: 8}
moves:
  copy:
    about: "A character copies {other}'s work."
    examples:
      - "I copy {other}."
      - "I copy {other}'s homework."
      - "I peek at {other}'s answers."
      - "I crib from {other}."
      - "I cheat off {other}."
      - "I use {other}'s essay."
      - "I look at {other}'s paper."
      - "{other}'s answers become mine."
    do:
      - {add: 1, track: marks}
    say: "{who} copies from {other}."
  backchat:
    about: "A character is rude to a teacher."
    examples:
      - "I talk back."
      - "I give backchat."
      - "I cheek the teacher."
      - "I mouth off."
      - "I sass the head."
      - "I answer back."
      - "I make a rude remark to sir."
      - "I get lippy."
    do:
      - {add: 1, track: cred}
    say: "{who} talks back."
  bunk:
    about: "A character skips a lesson."
    examples:
      - "I bunk off."
      - "I skip class."
      - "I play truant."
      - "I cut maths."
      - "I miss the lesson on purpose."
      - "I skive."
      - "I sneak out of school."
      - "I ditch."
    do:
      - {add: -1, track: marks}
    say: "{who} bunks off."
  grass:
    about: "A character tells on {other}."
    examples:
      - "I grass on {other}."
      - "I tell on {other}."
      - "I snitch on {other}."
      - "I name {other} to the teacher."
      - "I drop {other} in it."
      - "I turn {other} in."
      - "I rat {other} out."
      - "{other} gets told on."
    do:
      - {add: -2, track: cred, of: other}
    say: "{who} tells on {other}."
