title: "The Rule"
about: "Monks strive for holiness and the abbacy."
tracks:
  grace: {start: 2, min: 0, max: 8}
moves:
  fast:
    about: "A character goes without food."
    examples:
      - "I fast."
      - "I refuse my supper."
      - "I go without food."
      - "I live on water."
      - "I keep a fast."
      - "I give up my bread."
      - "I abstain from meals."
      - "I eat nothing today."
    do:
      - {add: 1, track: grace}
    say: "{who} fasts."
  illuminate:
    about: "A character paints a page."
    examples:
      - "I illuminate a page."
      - "I paint a capital."
      - "I gild the manuscript."
      - "I work in the scriptorium."
      - "I decorate the psalter."
      - "I letter a gospel."
      - "I ink the margins."
      - "I finish a folio."
    do:
      - {add: 1, track: grace}
    say: "{who} illuminates a page."
  correct:
    about: "A character names {other}'s fault in chapter."
    examples:
      - "I correct {other}."
      - "I proclaim {other}'s fault."
      - "I rebuke {other}."
      - "I accuse {other} in chapter."
      - "I admonish {other}."
      - "{other} gets a correction."
      - "I point out {other}'s sin."
      - "I reprove {other}."
    do:
      - {add: -1, track: grace, of: other}
    say: "{who} corrects {other}."
  speak:
    about: "A character breaks the great silence."
    examples:
      - "I break silence."
      - "I speak aloud."
      - "I break my vow."
      - "I talk after compline."
      - "I shout."
      - "I say it out loud."
      - "I blurt something out."
      - "I open my mouth at last."
    do:
      - {add: -2, track: grace}
    say: "{who} breaks silence."
