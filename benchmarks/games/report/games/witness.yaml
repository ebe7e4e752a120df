title: Your Witness
about: "Rival trial lawyers fight a murder case before a bad-tempered judge."
tracks:
  jury: {start: 3, min: 0, max: 8}
  patience: {start: 4, min: 0, max: 5}
moves:
  object:
    about: "A lawyer protests at what {other} is doing in court."
    examples:
      - "I object to {other}."
      - "Objection! {other} is leading the witness."
      - "Oh, I'm objecting, {other} can't get away with that."
      - "Your Honour, {other} is asking this man to repeat pure hearsay."
      - "I'm on my feet before {other} finishes, demanding to know the relevance."
      - "Move to strike, Judge. {other} knows perfectly well that record was sealed."
      - "Asked and answered three times, and now {other} is simply badgering her."
      - "I slap the table and protest that {other} has laid no foundation whatsoever."
    do:
      - {add: -1, track: jury, of: other}
      - {add: -1, track: patience, of: who}
    say: "{who} objects to {other}."
  cross:
    about: "A lawyer picks apart a witness's testimony."
    examples:
      - "I cross."
      - "My turn, I'll cross the landlady."
      - "I want the jury back, so I'm going in hard on cross."
      - "You saw his face at eighty yards, in fog, without your spectacles?"
      - "I read the doctor his own deposition and ask which version is the lie."
      - "Isn't it true, Mrs Platt, that you inherit everything if my client is convicted?"
      - "I walk the night porter through his timeline until he contradicts himself."
      - "Just one more thing, Sergeant. Who told you the door had been locked?"
    do:
      - {add: 1, track: jury, of: who}
    say: "{who} takes the witness."
  produce_evidence:
    about: "A lawyer puts an exhibit before the court."
    examples:
      - "I produce evidence."
      - "Now's the moment to produce my evidence, the pawn ticket."
      - "I've got some evidence the jury will love, and I'm producing it."
      - "I ask that this bloodstained glove be marked as Exhibit Fourteen."
      - "From my briefcase I lift a second will and hand it to the clerk."
      - "If the bailiff would dim the lights, we have film from the parking garage."
      - "I unroll the telephone records along the rail, one call circled in red."
      - "The court will please examine this key, recovered yesterday from the victim's drain."
    do:
      - {add: 2, track: jury, of: who}
      - {add: -1, track: patience, of: who}
    say: "{who} enters an exhibit."
  offer_a_deal:
    about: "A lawyer proposes terms to {other}."
    examples:
      - "I offer {other} a deal."
      - "Over lunch I'm going to offer {other} a deal."
      - "The jury could go either way, {other}, so here's a deal for you."
      - "Manslaughter, six years, {other}, and we can both go home tonight."
      - "I catch {other} by the elevators and suggest dropping count two for a name."
      - "Keep the daughter off the stand, {other}, and I won't mention the letters."
      - "I write a number of months on a napkin and slide it to {other}."
      - "My client pleads to the fraud, {other}, you forget the rest. Good until five."
    do:
      - {add: 1, track: patience, of: who}
      - {add: 1, track: patience, of: other}
    say: "{who} puts terms to {other}."
  rest:
    about: "A lawyer declares her case complete."
    examples:
      - "I rest."
      - "The defence rests, Your Honour."
      - "I'm ahead with the jury, so I'll rest right there."
      - "We have no further witnesses to call, and nothing more to add."
      - "I cap my pen, close the binder, and tell the judge we're finished."
      - "That concludes the case for the People, may it please the court."
      - "I send my last expert home and announce that our side is done."
      - "They've heard everything they need from me, Judge. I leave it with them."
    do:
      - {add: 1, track: patience, of: who}
    say: "{who} rests."
  contempt_check:
    about: "The GM has a player roll to see whether the judge punishes her lawyer."
    examples:
      - "{who}, make a contempt check."
      - "Wow. Okay, that's a contempt check, {who}."
      - "That costs you a point of patience with the bench, {who}."
      - "The judge slowly takes off her glasses. Roll for me, {who}."
      - "{who}, pick up the dice and let's see if you sleep in the cells."
      - "Down comes the gavel, so roll to find out how big the fine is."
      - "She warned you twice about theatrics, {who}. Seven or better, please."
      - "The bailiff is walking your way, {who}, give me two dice against the judge."
    do:
      - {add: -1, track: patience, of: who}
    say: "The bench glares at {who}."
