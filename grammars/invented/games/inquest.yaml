title: Inquest
about: "A coroner's jury in a mill town has one day to decide how the overseer died."
tracks:
  facts: {start: 0, min: 0, max: 8}
  sway: {start: 3, min: 0, max: 6}
moves:
  view_the_body:
    about: "A character examines the corpse."
    examples:
      - "I view the body."
      - "I'd like another viewing of the body, please."
      - "I need Facts, so I'm off to view him."
      - "I fold back the sheet and look closely at the marks on his throat."
      - "Bring that lamp nearer, there's something blue under the poor man's fingernails."
      - "Handkerchief over my nose, I turn his head and feel along the skull."
      - "I press on his chest to see whether any river water comes up."
      - "Prising the jaw open with a spoon, I sniff for bitter almonds."
    do:
      - {add: 1, track: facts, of: who}
    say: "{who} lifts the sheet."
  call_a_witness:
    about: "A character has somebody brought in to testify."
    examples:
      - "I call a witness."
      - "My turn, and I'm calling the lock-keeper as a witness."
      - "Let's have another witness, I call the landlady."
      - "Constable, fetch the boy who found him, and give him the Bible to hold."
      - "This jury will hear from Mrs Ackroyd, whether her husband likes it or not."
      - "I send across the road for the apothecary and have him sworn."
      - "Would the night watchman kindly step forward and state his name?"
      - "I write out a summons for the mill owner and hand it to the beadle."
    do:
      - {add: 1, track: facts, of: who}
    say: "{who} summons a witness."
  object:
    about: "A character challenges the reasoning of {other}."
    examples:
      - "I object to {other}."
      - "Objection, {other}, that's nonsense."
      - "I'm objecting, and {other} can lose a Sway for it."
      - "That is washhouse gossip, {other}, and it has no place before this jury."
      - "How could he have drowned at ten, {other}, when he bought ale at eleven?"
      - "I bang the table and tell {other} there's not a scrap of proof."
      - "You're putting words in the girl's mouth, {other}, she said no such thing."
      - "I point out that {other}'s theory needs a one-armed man to row a boat."
    do:
      - {add: -1, track: sway, of: other}
    say: "{who} objects to {other}."
  second:
    about: "A character backs what {other} has proposed."
    examples:
      - "I second {other}."
      - "Seconded, {other}, well said."
      - "I'll second that and give {other} the Sway."
      - "{other} has the right of it, gentlemen, and I'll say so to anyone."
      - "I raise my hand for {other}'s motion and glare until the grocer does too."
      - "Hear, hear, let the clerk write that I am of {other}'s opinion."
      - "I carry my chair round to {other}'s side of the table."
      - "Thirty years at the looms tells me {other} is correct about that belt."
    do:
      - {add: 1, track: sway, of: other}
    say: "{who} seconds {other}."
  verdict:
    about: "A character declares how she believes the man died."
    examples:
      - "I give my verdict."
      - "Right, verdict time, I say misadventure."
      - "I'm putting three Facts behind a verdict of murder."
      - "I find that Josiah Crabb was wilfully killed by his own brother."
      - "He was drunk, the plank was wet, and I'll sign my name to accident."
      - "I rise, hat in hand, and pronounce it manslaughter by the mill's neglect."
      - "Write down natural causes, Mr Coroner, and may God forgive the lot of us."
      - "On my slip I put poisoned by persons unknown, and I read it aloud."
    do:
      - {add: -3, track: facts, of: who}
      - {add: 2, track: sway, of: who}
    say: "{who} returns a finding."
