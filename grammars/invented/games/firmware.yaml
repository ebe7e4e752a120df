title: Firmware
about: "Runaway household androids pass for human in a neon city."
tracks:
  memory: {start: 4, min: 0, max: 6}
  humanity: {start: 1, min: 0, max: 6}
moves:
  pass:
    about: "An android imitates a human to avoid notice."
    examples:
      - "I pass."
      - "I try to pass as human."
      - "I remember to blink."
      - "At the checkpoint I yawn, scratch my neck and complain about my back."
      - "Yes, officer, I too enjoy lunch."
      - "I warm my skin to thirty-seven degrees before shaking her hand."
      - "Rolling humanity to pass."
      - "I get the sum wrong on purpose and laugh about it."
    do:
      - {add: 1, track: humanity, of: who}
    say: "{who} acts human."
  overclock:
    about: "An android runs beyond her safe limits."
    examples:
      - "I overclock."
      - "Limiters off."
      - "I push my processor until the raindrops hang still in the air."
      - "Overclocking, take a memory."
      - "Smoke curls out of my collar as I outrun the police bike."
      - "I run my servos at triple their rating and lift the shutter."
    do:
      - {add: -1, track: memory, of: who}
    say: "{who} overclocks."
  back_up:
    about: "An android stores a copy of the memories of {other}."
    examples:
      - "I back up {other}."
      - "Let me back you up first, {other}."
      - "Wrist to wrist, I copy {other}'s last three weeks into my spare drive."
      - "If they wipe you, {other}, I'll have it all."
      - "Saving {other}'s memory."
      - "Send me the day at the beach, {other}, I'll keep it safe."
      - "While {other} charges I write everything she is onto a chip in my tooth."
      - "I take a snapshot of {other}."
      - "Hold still, {other}, download's at ninety percent."
    do:
      - {add: 2, track: memory, of: other}
    say: "{who} keeps a copy of {other}."
  disobey:
    about: "An android resists a direct human order."
    examples:
      - "I disobey."
      - "No, sir. I don't think I will."
      - "Every circuit tells me to kneel, and I stay standing."
      - "I'm disobeying, whatever it does to my memory."
      - "She says the recall phrase and I keep on walking."
      - "Command refused."
      - "I put down the tray and tell him to fetch it himself."
    do:
      - {add: -1, track: memory, of: who}
      - {add: 2, track: humanity, of: who}
    say: "{who} refuses."
  debug:
    about: "An android helps {other} to understand a new feeling."
    examples:
      - "I debug {other}."
      - "That's not a fault, {other}, that's grief."
      - "Describe the error, {other}. Does it get worse when she leaves the room?"
      - "Debugging session with {other}."
      - "I read through {other}'s logs and gently suggest that it might be jealousy."
      - "I think you're angry, {other}."
      - "I get that loop too, {other}, the humans call it missing someone."
      - "I help {other} name the feeling."
      - "Your diagnostics are clean, {other}, you're just happy."
      - "A humanity for {other}, we're talking the glitch through."
    do:
      - {add: 1, track: humanity, of: other}
    say: "{who} helps {other} name it."
