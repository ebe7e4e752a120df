title: Tight Five
about: Unknown comedians work the same basement open mic, hoping that a booker will come in.
tracks:
  room: {start: 2, min: 0, max: 7}
  material: {start: 3, min: 0, max: 6}
moves:
  bit:
    about: "A comic performs a prepared routine."
    examples:
      - "I do a bit."
      - "I'm opening with the airport bit."
      - "I'll spend a material and do my best bit."
      - "So I turned forty last week, and my knees sent a card."
      - "I launch into the story about my mother and the self-checkout, with all the voices."
      - "Anybody here ever been dumped by a therapist? She said our time was up."
      - "I move the mic stand aside and start my three minutes on owning a ferret."
      - "I act out the whole driving test, using the stool as the examiner."
    do:
      - {add: -1, track: material, of: who}
      - {add: 2, track: room, of: who}
    say: "{who} goes into a bit."
  work_the_crowd:
    about: "A comic improvises with people in the audience."
    examples:
      - "I work the crowd."
      - "Out of material, so it's crowd work from here."
      - "Let me work this crowd a little, warm them up."
      - "You, sir, in the vest, what do you do? No, really, for money?"
      - "I sit on the edge of the stage and ask the couple how they met."
      - "Is this a first date? Blink twice, miss, if you need a cab."
      - "I spot a man eating soup in the front row and interview him about it."
      - "Who came the furthest tonight? Delaware? On purpose? Tell me everything."
    do:
      - {add: 1, track: room, of: who}
    say: "{who} talks to the audience."
  heckle:
    about: "A comic shouts at {other} from the back during a set."
    examples:
      - "I heckle {other}."
      - "Two beers in, I start heckling {other}."
      - "{other} is about to lose the room, because here comes my heckle."
      - "Hey, {other}, let us know when the comedy starts, we've got buses to catch!"
      - "From the bar I yell {other}'s punchline one second early."
      - "I cup my hands and boo {other} in a fake Australian accent."
      - "We heard this one last week, {other}, and it was sad then too!"
      - "In {other}'s big dramatic pause I call out asking for a refund."
    do:
      - {add: -1, track: room, of: other}
    say: "{who} heckles {other}."
  punch_up:
    about: "A comic improves a joke for {other}."
    examples:
      - "I punch up {other}'s joke."
      - "Show me the set, {other}, I'll punch it up."
      - "I'm giving {other} a material with some punch-up at the diner."
      - "Say eleven raccoons, {other}, it's funnier than ten, and end on the word raccoons."
      - "I take {other}'s notebook and cross out the first half of the setup."
      - "Here's a tag you can have, {other}: and that was just the christening."
      - "On the subway I help {other} find a better ending for the landlord story."
      - "Flip it, {other}, don't tell them he's a priest until the very last line."
    do:
      - {add: 1, track: material, of: other}
    say: "{who} sharpens a joke for {other}."
  bomb:
    about: "A player chooses to have her comic fail on stage and learn from it."
    examples:
      - "I bomb."
      - "You know what, I'm choosing to bomb tonight."
      - "I'll lose the room on purpose and get material out of it."
      - "I finish the joke and you can hear the ice machine in the next building."
      - "Sweat runs down my back as I explain why that should have been funny."
      - "Is this thing on? Wow. Okay. That usually gets something. Please don't leave."
      - "Five minutes, not one laugh, and a woman asks if I'm all right."
      - "I die up there so completely that the host gives me the light after ninety seconds."
    do:
      - {add: -2, track: room, of: who}
      - {add: 2, track: material, of: who}
    say: "{who} bombs."
