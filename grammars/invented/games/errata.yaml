title: Errata
about: "Encyclopedia editors find that whatever they change in the book changes in the past."
tracks:
  ink: {start: 4, min: 0, max: 6}
moves:
  correct:
    about: "Change a fact of history."
    examples:
      - "I correct it."
      - "Small correction: Rome never fell."
      - "I change the date."
      - "I rewrite the entry."
      - "One ink, Napoleon wins."
      - "Now it says she survived."
    do:
      - {add: -1, track: ink, of: who}
    say: "{who} corrects history."
  stet:
    about: "Undo a change made by {other}."
    examples:
      - "Stet, {other}."
      - "I stet {other}'s edit."
      - "Put it back, {other}."
      - "I revert {other}."
      - "Undoing what {other} wrote."
    do:
      - {add: -1, track: ink, of: who}
    say: "{who} undoes {other}'s change."
  footnote:
    about: "Add a small detail."
    examples:
      - "Footnote."
      - "I add a footnote."
      - "Footnote: he had a twin."
      - "Tiny note at the bottom."
      - "I stick an asterisk on that."
      - "Adding a detail in the margin."
    do:
      - {add: -1, track: ink, of: who}
    say: "{who} adds a note."
  field_trip:
    about: "Visit the past to check."
    examples:
      - "Field trip."
      - "I take a field trip to 1066."
      - "I step into the page."
      - "I go see for myself."
      - "Off to Babylon to check."
    do:
      - {add: 2, track: ink, of: who}
    say: "{who} visits the past."
  citation_needed:
    about: "Make {other} justify a claim."
    examples:
      - "Citation needed, {other}."
      - "Source, {other}?"
      - "Prove it, {other}."
      - "I ask {other} for a citation."
      - "Says who, {other}?"
      - "I flag {other}'s claim."
      - "{other} has to back that up."
    do:
      - {add: -1, track: ink, of: other}
    say: "{who} wants proof from {other}."
