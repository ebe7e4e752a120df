title: Ratings
about: The presenters of a failing breakfast show keep smiling through three live hours.
tracks:
  likability: {start: 4, min: 0, max: 9}
moves:
  segue:
    about: "A presenter links two wildly unrelated items."
    examples:
      - "I segue."
      - "Smooth segue coming up."
      - "And speaking of things that collapse without warning, who's ready to make a soufflé?"
      - "From one kind of flood to another: we've been flooded with your cat photos."
      - "I link it to the next item somehow."
      - "Sobering stuff. Now, trousers!"
      - "I go from my sad face to my happy face and introduce the tap dancers."
    do:
      - {add: 1, track: likability, of: who}
    say: "{who} moves the show along."
  throw:
    about: "A presenter hands the live broadcast to {other}, ready or not."
    examples:
      - "I throw to {other}."
      - "Over to you, {other}."
      - "Let's go live now to {other}, who I'm told is inside a cheese."
      - "{other} has a mouthful of croissant, so naturally that's when I throw."
      - "Here's {other} with the weather."
      - "I hand over to {other}."
      - "Well, I believe {other} can tell us more. Can you hear us out there?"
      - "Back to {other} in the studio."
      - "I turn to camera two and announce that {other} has all the details."
    do:
      - {add: 1, track: likability, of: other}
    say: "{who} throws to {other}."
  break:
    about: "A presenter escapes a disaster by going to the adverts."
    examples:
      - "I go to a break."
      - "We'll be right back."
      - "Adverts, now, roll the adverts!"
      - "I step in front of the burning wok and tell the viewers not to go anywhere."
      - "Cut to commercial."
      - "Join us after these messages, when we hope to have found the python."
    do:
      - {add: -1, track: likability, of: who}
    say: "{who} goes to the adverts."
  hot_mic:
    about: "A presenter says what she really thinks while still on air."
    examples:
      - "Hot mic."
      - "I think I'm having a hot mic moment."
      - "Are we off? Good. What a revolting child."
      - "Not noticing the red light, I mutter that only idiots watch this programme."
      - "I forget I'm still miked."
      - "I ring my agent from the toilet and trash the sponsor, with my pack switched on."
      - "I swear, and it goes out live."
      - "The whole nation hears me call the chef a fraud under my breath."
    do:
      - {add: -2, track: likability, of: who}
    say: "Everybody heard that, {who}."
  grill:
    about: "A presenter presses a guest with hard questions."
    examples:
      - "I grill the guest."
      - "Yes or no, Minister?"
      - "I used to be a real journalist, so this man is getting a grilling."
      - "I put down the cue cards and ask the pop star where the charity money went."
      - "You haven't answered, so I'll ask again."
      - "I go in hard."
      - "Lovely cookbook. Did you write a single word of it?"
      - "I read his own email back to him and wait."
      - "I don't let her wriggle out."
      - "With respect, that isn't what you told us on this sofa in March."
    do:
      - {add: 2, track: likability, of: who}
    say: "{who} asks the hard question."
