title: Morningside, Room Four
about: "A family sits through the last night at a hospice. There is no GM."
tracks:
  strength: {start: 4, min: 0, max: 6}
  peace: {start: 0, min: 0, max: 6}
moves:
  tend:
    about: "A character does some small thing for the dying woman's comfort."
    examples:
      - "I tend to her."
      - "I'll use a strength and do some tending."
      - "Let me tend to Gran for a bit."
      - "I dip the little pink sponge in water and wet her lips."
      - "Very slowly I brush her hair back the way she wears it."
      - "I turn the pillow to the cool side and tuck her feet in."
      - "I warm some lavender cream between my palms and do her hands."
      - "I open the window an inch, because she likes to hear the blackbird."
    do:
      - {add: -1, track: strength, of: who}
      - {add: 1, track: peace, of: who}
    say: "{who} makes her comfortable."
  pray:
    about: "A character prays, in whatever way she can."
    examples:
      - "I pray."
      - "I'm not religious, but I think I pray."
      - "I go down the hall and say a prayer, for some peace."
      - "Please, if anyone's there, let it be gentle and let it be soon."
      - "I work her rosary through my fingers, mumbling the parts I still know."
      - "In the car park I look up and ask for one more morning."
      - "I bow my head against the bed rail and begin the psalm."
      - "Lord, she's been good to you for ninety years, you be good to her."
    do:
      - {add: 1, track: peace, of: who}
    say: "{who} prays."
  lean_on:
    about: "A character lets {other} hold her up."
    examples:
      - "I lean on {other}."
      - "I need to lean on you for a minute, {other}."
      - "I'm out of strength, so I'm leaning on {other}."
      - "I can't go back in there alone, {other}, will you come with me?"
      - "By the drinks machine I bury my face in {other}'s coat."
      - "Talk to me about anything, {other}, I'm about to fall apart."
      - "I reach across the blanket for {other}'s hand and grip it hard."
      - "I've been the capable one all week, {other}, and I can't any more."
    do:
      - {add: 2, track: strength, of: who}
      - {add: -1, track: strength, of: other}
    say: "{who} leans on {other}."
  last_words:
    about: "A character tells the dying woman what she came to say."
    examples:
      - "I say my last words to her."
      - "Could I have the room? I want my last words."
      - "I've got enough peace now for last words."
      - "You can go whenever you like, Gran, we're all going to be fine."
      - "I bend to her ear and thank her for taking me in at twelve."
      - "We're naming the baby after you, I wanted you to know first."
      - "I tell her she was right about him, and that I always loved her."
      - "Night night, Mum, you did it all beautifully, give Dad my love."
    do:
      - {add: 2, track: peace, of: who}
      - {add: -2, track: strength, of: who}
    say: "{who} says it while there is time."
