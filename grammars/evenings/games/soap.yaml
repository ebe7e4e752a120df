title: "Tides of Passion"
about: "A daytime serial, played without a GM."
tracks:
  ratings: {start: 2, min: 0, max: 8}
moves:
  slap:
    about: "A character slaps {other}."
    examples:
      - "I slap {other}."
      - "I strike {other} across the face."
      - "{other} gets a slap."
      - "I smack {other}."
      - "I backhand {other}."
      - "I let {other} have it."
      - "My palm meets {other}'s cheek."
      - "I wallop {other}."
    do:
      - {add: 1, track: ratings}
    say: "{who} slaps {other}."
  reveal:
    about: "A character reveals a shocking secret."
    examples:
      - "I reveal a secret."
      - "I drop a bombshell."
      - "I confess the truth."
      - "I announce I am the twin."
      - "I make my revelation."
      - "I tell them everything."
      - "I come clean."
      - "The truth comes out of me."
    do:
      - {add: 2, track: ratings}
    say: "{who} reveals a secret."
  kiss:
    about: "A character kisses {other}."
    examples:
      - "I kiss {other}."
      - "I embrace {other} passionately."
      - "I plant one on {other}."
      - "{other} gets kissed."
      - "I lock lips with {other}."
      - "I sweep {other} into a kiss."
      - "I smooch {other}."
      - "I make out with {other}."
    do:
      - {add: 1, track: ratings, of: other}
    say: "{who} kisses {other}."
  coma:
    about: "A character falls into a coma."
    examples:
      - "I fall into a coma."
      - "I go comatose."
      - "I collapse and do not wake."
      - "Coma for me."
      - "I slip into unconsciousness."
      - "I end up on life support."
      - "I take a coma."
      - "I am found unresponsive."
    do:
      - {add: -1, track: ratings}
    say: "{who} falls into a coma."
