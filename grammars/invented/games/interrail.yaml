title: Sleeper to Trieste
about: "Backpackers have until morning to learn what became of the woman in berth twelve."
tracks:
  clues: {start: 0, min: 0, max: 8}
  suspicion: {start: 0, min: 0, max: 6}
moves:
  ask_around:
    about: "A character questions passengers or staff."
    examples:
      - "I ask around."
      - "Excuse me, did you see a lady in a yellow raincoat?"
      - "I show her picture to everyone in the dining car."
      - "Asking around in second class."
      - "With my phrasebook and a lot of mime, I ask the nuns who got off at Villach."
      - "I quiz the steward."
      - "Scusi, signore, were you awake when we stopped?"
    do:
      - {add: 1, track: clues, of: who}
    say: "{who} works down the train."
  eavesdrop:
    about: "A character listens to a private conversation."
    examples:
      - "I eavesdrop."
      - "Earbuds in, music off, I sit right behind the two men."
      - "I put a glass to the partition."
      - "A bit of eavesdropping in the corridor."
      - "I fake snoring on the top bunk and take in every word the couple says."
      - "I listen at the guard's door."
    do:
      - {add: 1, track: clues, of: who}
      - {add: 1, track: suspicion, of: who}
    say: "{who} overhears something."
  alibi:
    about: "A character swears that {other} was elsewhere."
    examples:
      - "I give {other} an alibi."
      - "{other} was with me."
      - "Officer, {other} and I were playing cards from Salzburg to the border."
      - "I'll alibi {other}."
      - "It can't have been {other}, I was holding their hair back in the toilet all night."
      - "I swear {other} never left the compartment."
      - "Take a Suspicion off {other}, I'm saying we were both in the bar."
      - "I show the conductor a selfie with {other}, taken at exactly ten past two."
    do:
      - {add: -1, track: suspicion, of: other}
    say: "{who} accounts for {other}."
  accuse:
    about: "A character says that {other} had a hand in it."
    examples:
      - "I accuse {other}."
      - "It was you, {other}."
      - "Why is her ticket in your guidebook, {other}? You did something to her."
      - "I'm making an accusation, and it's {other}."
      - "In front of the whole carriage I say {other} opened that door."
      - "You've been lying since Munich, {other}, you're in on it."
      - "I point the finger at {other}."
    do:
      - {add: 2, track: suspicion, of: other}
    say: "{who} accuses {other}."
  apologise:
    about: "A character admits that she wronged {other}."
    examples:
      - "I apologise to {other}."
      - "Sorry, {other}. I was wrong."
      - "I bring {other} a terrible coffee and admit I should never have searched their bag."
      - "I owe you an apology, {other}."
      - "I was scared and I hadn't slept, {other}, and I said a rotten thing."
      - "Forgive me, {other}?"
    do:
      - {add: -1, track: suspicion, of: who}
      - {add: -1, track: suspicion, of: other}
    say: "{who} makes it up with {other}."
  red_herring:
    about: "A player rules that a clue has an innocent meaning."
    examples:
      - "Red herring."
      - "I'm calling red herring on the scarf."
      - "Strike that clue, the stain was only beetroot."
      - "I veto the twin sister."
      - "Turns out the doctor's false name is just about an affair, so take his card off the table."
      - "That one means nothing, I'm discarding it."
      - "I'll pay a Clue to make the ticking suitcase an alarm clock."
      - "The scream was the brakes. Herring."
      - "Let's rule that the broken window has nothing to do with her."
    do:
      - {add: -1, track: clues, of: who}
    say: "{who} throws out a false trail."
  pull_the_cord:
    about: "A character stops the train."
    examples:
      - "I pull the cord."
      - "Emergency brake!"
      - "Hold on to something, I'm stopping this train."
      - "I break the little seal and hang on the red handle with my whole weight."
      - "Never mind the fine, I'm pulling the cord."
      - "Halfway over the viaduct, I yank the alarm."
    do:
      - {add: 3, track: suspicion, of: who}
    say: "{who} stops the train."
