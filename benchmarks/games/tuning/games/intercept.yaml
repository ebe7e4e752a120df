title: Hut Nine
about: "Wartime codebreakers race the midnight key change and cannot tell anyone what they know."
tracks:
  progress: {start: 0, min: 0, max: 10}
  fatigue: {start: 1, min: 0, max: 6}
moves:
  listen_in:
    about: "A character copies enemy radio traffic."
    examples:
      - "I listen in."
      - "I'll be listening in on the naval frequency."
      - "No Progress without traffic, so I listen in for a shift."
      - "I nudge the dial through the static until I catch his call sign."
      - "Headphones clamped on, I take down five-letter groups as fast as they come."
      - "Hush, that's the Brest operator, I'd know his dashes anywhere, pass me a pad."
      - "The signal's fading, so I shut my eyes and pencil whatever Morse I can."
      - "I swing the aerial toward Norway and sit waiting for the six o'clock transmission."
    do:
      - {add: 1, track: progress, of: who}
    say: "{who} takes down the traffic."
  crib:
    about: "A character guesses at words hidden in a message."
    examples:
      - "I try a crib."
      - "I've got a crib for this one."
      - "Mark me a Fatigue, I'm cribbing."
      - "Ten to one it opens with the weather, so I pencil that underneath."
      - "I slide nothing to report along the ciphertext until no letters clash."
      - "It's the admiral's birthday, they'll all be sending congratulations, try that."
      - "Suppose those last six letters are his girlfriend's name again, what does that give us?"
      - "We mined that harbour on purpose, so I look for the word mines."
    do:
      - {add: 2, track: progress, of: who}
      - {add: 1, track: fatigue, of: who}
    say: "{who} guesses at the plaintext."
  eureka:
    about: "A player takes on Fatigue to reroll a failed attempt."
    examples:
      - "Eureka."
      - "That roll's dreadful, I'm using eureka."
      - "Two Fatigue for a eureka, please."
      - "Give me those dice back, I've had an idea in the bath."
      - "No, wait, I had the wheels in the wrong order, I'm rolling that again."
      - "I'm not keeping a three, I'll stay up all night and have another throw."
      - "Halfway to the bus I stop dead and run back, so that's a second try."
      - "Scrap that failure, I'll pay to reroll both of them."
    do:
      - {add: 2, track: fatigue, of: who}
    say: "{who} sees it afresh."
  send_to_bed:
    about: "A character makes {other} stop work and sleep."
    examples:
      - "I send {other} to bed."
      - "Bed, {other}, I'm sending you, no arguments."
      - "{other} is on five Fatigue, I'm sending them to bed."
      - "You've just stirred your cocoa with a slide rule, {other}, go back to your billet."
      - "I confiscate {other}'s pencils and point at the camp cot."
      - "Eight hours, {other}, and if I see you before noon I'll tell the sentry to shoot."
      - "I button {other} into a coat and put them on the late transport home."
      - "Switching off the desk lamp, I tell {other} the war will still be here tomorrow."
    do:
      - {add: -3, track: fatigue, of: other}
    say: "{who} packs {other} off to sleep."
  let_slip:
    about: "A character tells {other} a secret that they are not cleared to know."
    examples:
      - "I let it slip to {other}."
      - "After two gins I let slip to {other} what I've been working on."
      - "I'm letting something slip, {other}, take a Progress."
      - "I could hang for this, {other}, but your brother's convoy is sailing right into them."
      - "Behind the bicycle shed I show {other} the decrypt from the locked tray."
      - "We've been reading their air force since April, {other}, and you mustn't ever say."
      - "During the foxtrot I whisper to {other} what the machine in the stables does."
      - "You're not supposed to know, {other}, but they've added a fourth wheel."
    do:
      - {add: 1, track: progress, of: other}
      - {add: -1, track: fatigue, of: who}
    say: "{who} says too much to {other}."
