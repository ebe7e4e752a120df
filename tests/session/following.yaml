# A move that takes several turns.
- table: society
  lines:
    - {say: "Clara: I read her diary aloud to the whole room, I simply cannot help it.", same: true}
    - {say: "GM: Is that your Fault?", same: true, never: ['\w']}
    - {say: "Clara: Yeah, it is.", same: true, never: ['\w']}
    - {say: "GM: Who made you do it?", same: true, never: ['\w']}
    - {say: "Clara: Judith, obviously.", outcome: applied, state: {custody: {Judith Thornton: Clara Ashworth}}}
    - {say: "Lydia: So she gave in to her Fault and blamed Judith, brilliant.", same: true}
- table: conscience
  lines:
    - {say: "Felix: Should I draw from the bag for this?", same: true, never: ['\w']}
    - {say: "GM: Yes, go ahead.", command: draw, outcome: applied, slots: {who: Felix}}
- table: conscience
  lines:
    - "Felix: Should I draw from the bag for this?"
    - {say: "GM: No, not for that.", same: true, never: ['\w']}
    - {say: "Felix: Okay, fine.", same: true, never: ['\w']}
- table: conscience
  lines:
    - {say: "Hester: I stamp on his hat, nice and slow, so they all see.", same: true}
    - {say: "Felix: Shouldn't Hester get a black token for that?", same: true}
    - {say: "GM: Yes, put it in.", outcome: applied, slots: {who: Hester, colour: black}, never: [Felix]}

# A phone goes back to its owner, whoever was mentioned last.
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me."
    - "GM: Miss Merriman is over by the window."
    - {say: "Clara: I give her phone back. A lady never whistles.", state: {custody: {}}}

# Narration is nobody's wish.
- table: master
  lines:
    - {say: "GM: The Master wants more bodies, and the rain keeps falling.", same: true}
    - {say: "GM: What she really wants is to get out of this castle.", same: true}

# It can be asked, and put right.
- table: society
  lines:
    - {say: "GM: Narrator, what did you just hear?", command: ask_heard, same: true}
    - "Lydia: Could somebody pass the crisps?"
    - {say: "GM: Narrator, what did you hear just then?", said: [Merriman, pass the crisps]}
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me."
    - "Lydia: Could somebody pass the crisps?"
    - {say: "Judith: Narrator, why did you do that?", said: [Ashworth, give in to my Fault], never: [crisps]}
    - {say: "Clara: Narrator, that wasn't a move.", state: {custody: {}}}
- table: society
  lines:
    - {say: "GM: Narrator, you missed one: Miss Merriman took a respite.", command: respite, outcome: applied, slots: {who: Lydia Merriman}}
- table: society
  lines:
    - {say: "GM: Narrator, you missed one.", same: true, said: [which]}
- table: society
  secret: smuggler
  lines:
    - "Lydia: I take a respite."
    - "Judith: I confide to her that her father is a smuggler."
    - "GM: Narrator, what did you just hear?"
    - "GM: Narrator, why did you do that?"
- table: society
  secret: biscuits
  lines:
    - "Lydia: Has anybody seen the biscuits?"
    - "Lydia: I take a respite."

# Free text is kept as it was given.
- table: society
  lines:
    - {say: "GM: Narrator, note that Mei Mei owes 10% of £500", slots: {text: Mei Mei owes 10% of £500}}
    - {say: "GM: Narrator, make a note that not one of the servants saw it", slots: {text: not one of the servants saw it}}
    - {say: "GM: Narrator, note that the vicar said no, never", slots: {text: "the vicar said no, never"}}

# An answer goes to the friend who has just asked something.
- table: conscience
  lines:
    - "Felix: I challenge Hester to a blind contest."
    - "Booth: How many slices are left?"
    - {say: "Felix: Two.", outcome: ignored}
    - {say: "Felix: I stake two.", command: stake, outcome: applied}
- table: society
  lines:
    - {say: "GM: Narrator, end the game in ten minutes", same: true, outcome: asked}
    - "Lydia: Shall I put the kettle on?"
    - {say: "Clara: Yes please", same: true, outcome: ignored}
- table: master
  lines:
    - "Bruno: I make an overture to Marta."
    - "Ottilie: What time's your train?"
    - {say: "Casper: Five to two.", same: true}

# Whoever describes a deed does it.
- table: master
  lines:
    - {say: "Casper: I throw Bruno against the wall, and that's violence.", outcome: applied, slots: {who: Casper, against: Bruno}}

# She may need a moment to think of her confidence.
- table: society
  secret: Jamaica
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me."
    - "Judith: I take a respite."
    - "Clara: I confide it."
    - "Clara: Hang on, let me think."
    - "Clara: Sir Giles has a wife in Jamaica."
    - "Lydia: Narrator, what did you just hear?"
