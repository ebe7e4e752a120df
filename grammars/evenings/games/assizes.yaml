title: "Objection"
about: "Barristers try an absurd case."
tracks:
  favour: {start: 2, min: 0, max: 8}
moves:
  object:
    about: "A character objects to {other}'s line of argument."
    examples:
      - "I object to {other}."
      - "Objection to {other}'s question."
      - "I challenge {other}."
      - "I rise against {other}."
      - "I call {other}'s remark hearsay."
      - "I have {other}'s words struck."
      - "I interrupt {other} on a point of law."
      - "{other} is leading the witness."
    do:
      - {add: -1, track: favour, of: other}
    say: "{who} objects to {other}."
  exhibit:
    about: "A character enters evidence."
    examples:
      - "I enter an exhibit."
      - "I produce evidence."
      - "I submit the letter."
      - "I show the jury the knife."
      - "Exhibit A from me."
      - "I tender a document."
      - "I put it in evidence."
      - "I hand up the photograph."
    do:
      - {add: 1, track: favour}
    say: "{who} enters an exhibit."
  precedent:
    about: "A character cites an invented case."
    examples:
      - "I cite precedent."
      - "I quote a case."
      - "I refer to an old ruling."
      - "I invoke case law."
      - "I rely on authority."
      - "I read from the law reports."
      - "I name a judgment."
      - "There is a precedent and I give it."
    do:
      - {add: 2, track: favour}
    say: "{who} cites precedent."
  grovel:
    about: "A character apologises to the bench."
    examples:
      - "I grovel."
      - "I apologise to the judge."
      - "I beg the court's pardon."
      - "I abase myself."
      - "I flatter the bench."
      - "I eat humble pie."
      - "I plead for indulgence."
      - "I bow and say sorry."
    do:
      - {add: 1, track: favour}
    say: "{who} grovels."
