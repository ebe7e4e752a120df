title: "Van Life"
about: "A failing band tours small towns, with no GM."
tracks:
  ego: {start: 2, min: 0, max: 8}
  cash: {start: 2, min: 0, max: 8}
moves:
  solo:
    about: "A character takes an unplanned solo."
    examples:
      - "I take a solo."
      - "I shred."
      - "I hog the spotlight."
      - "I play a long break."
      - "I go off on my own riff."
      - "I improvise for ten minutes."
      - "Solo from me."
      - "I step up and wail."
    do:
      - {add: 1, track: ego}
    say: "{who} takes a solo."
  quit:
    about: "A character quits the band, again."
    examples:
      - "I quit."
      - "I leave the band."
      - "I walk out."
      - "I storm off for good."
      - "I resign."
      - "I say I am done."
      - "I announce my departure."
      - "I go home for ever."
    do:
      - {add: -1, track: ego}
    say: "{who} quits."
  scrounge:
    about: "A character borrows money from {other}."
    examples:
      - "I scrounge off {other}."
      - "I borrow from {other}."
      - "I tap {other} for money."
      - "I cadge a tenner from {other}."
      - "{other} pays for me."
      - "I sponge off {other}."
      - "I get a loan from {other}."
      - "I bum cash from {other}."
    do:
      - {add: -1, track: cash, of: other}
    say: "{who} scrounges from {other}."
  pawn:
    about: "A character sells some gear."
    examples:
      - "I pawn my amp."
      - "I sell some gear."
      - "I hock my guitar."
      - "I flog a pedal."
      - "I go to the pawnshop."
      - "I trade my kit for cash."
      - "I sell my spare."
      - "I pawn something."
    do:
      - {add: 2, track: cash}
    say: "{who} pawns some gear."
