title: Rehearsal
about: An amateur dramatic society has three weeks, nine members and the whole of King Lear.
tracks:
  readiness: {start: 1, min: 0, max: 6}
  ego: {start: 4, min: 0, max: 8}
moves:
  run_lines:
    about: "An actor practises her part."
    examples:
      - "I run lines."
      - "I'll be in the corner running my lines."
      - "My readiness is awful, I'd better go over the script."
      - "I mutter the storm speech all the way round the supermarket."
      - "I cover the page with an envelope and work down it one cue at a time."
      - "I tape act three to the bathroom mirror and recite it while flossing."
      - "On the school run I play the recording and say my bits in the gaps."
      - "I pace the car park repeating the same couplet until it finally sticks."
    do:
      - {add: 1, track: readiness, of: who}
    say: "{who} works on the lines."
  upstage:
    about: "An actor draws the audience's eye away from {other}."
    examples:
      - "I upstage {other}."
      - "This is {other}'s big moment, so obviously I'm upstaging it."
      - "My ego demands that I pull focus from {other}."
      - "All through {other}'s soliloquy I eat a very loud apple at the back."
      - "I drift into the only working light and leave {other} speaking in the dark."
      - "My corpse has one more enormous twitch just as {other} begins to grieve."
      - "I swirl my cloak so that it hides {other} from the front four rows."
      - "Whenever {other} speaks, my second messenger develops a fascinating limp."
    do:
      - {add: 1, track: ego, of: who}
      - {add: -1, track: ego, of: other}
    say: "{who} upstages {other}."
  note:
    about: "An actor gives {other} unrequested advice on acting."
    examples:
      - "I give {other} a note."
      - "Tiny note, {other}, if you don't mind."
      - "I know I'm not directing, but I have notes for {other}."
      - "{other}, love, have you thought of saying it as if you understood it?"
      - "I take {other} aside and demonstrate how I did that entrance in Harrogate."
      - "Louder, {other}, and do try to find something else to do with your arms."
      - "I leave two pages of suggestions about diction tucked inside {other}'s crown."
      - "It might land better, {other}, if you faced the audience when you died."
    do:
      - {add: 1, track: readiness, of: other}
      - {add: -1, track: ego, of: other}
    say: "{who} has a note for {other}."
  wing_it:
    about: "An actor improvises when the words or the props fail."
    examples:
      - "I wing it."
      - "Mind's blank, I'm winging it."
      - "Zero readiness, so I'll have to wing the whole scene."
      - "Forsooth, my liege, I have, um, left the letter in mine other trousers."
      - "I invent eight lines of vaguely Tudor nonsense and hope that nobody's read it."
      - "There's no sword on the table, so I challenge him with the ladle."
      - "Hark, methinks the duke is late, let me tell thee meanwhile of my horse."
      - "When the castle wall falls over I pretend it's an omen and keep talking."
    do:
      - {add: -1, track: readiness, of: who}
      - {add: 1, track: ego, of: who}
    say: "{who} leaves the script behind."
  threaten_to_quit:
    about: "An actor says she will leave the production unless she gets her way."
    examples:
      - "I threaten to quit."
      - "It's Thursday, so I'm threatening to quit again."
      - "I'll spend an ego and tell the director I might quit."
      - "Either my speech goes back in, Marjorie, or you can find another Gloucester."
      - "I mention that the operatic society has been begging for me, and pick up my bag."
      - "If I have to wear that beard, I shall not be here on opening night."
      - "I hold my script over the bin until someone promises me the bigger dressing room."
      - "One more interruption and I go home, and I take my van with me."
    do:
      - {add: -1, track: ego, of: who}
    say: "{who} is leaving, unless."
