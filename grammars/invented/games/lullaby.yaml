title: The Fourth Trimester
about: "New parents and the relatives who came to help get through a baby's first twelve weeks."
tracks:
  rest: {start: 3, min: 0, max: 6}
  confidence: {start: 1, min: 0, max: 6}
moves:
  settle:
    about: "A character soothes the baby."
    examples:
      - "I settle her."
      - "I'll go and try to settle the baby."
      - "There goes another rest, I'm up settling her again."
      - "I pace the landing with her on my shoulder, humming a carpet advert."
      - "Shh, shh, little bean, I know, it's all very new, I've got you."
      - "I strap her in and drive round the ring road until she goes quiet."
      - "I swaddle her tight and bounce on the big ball beside the extractor fan."
      - "I rub tiny circles on her back until the screaming turns to hiccups."
    do:
      - {add: -1, track: rest, of: who}
      - {add: 1, track: confidence, of: who}
    say: "{who} quiets the baby."
  nap:
    about: "A character grabs some sleep."
    examples:
      - "I nap."
      - "I'm having a nap while she's down."
      - "I badly need rest, so twenty minutes' nap."
      - "I pass out face down in the clean laundry with one shoe on."
      - "I'm just going to shut my eyes here against the fridge."
      - "In the supermarket car park I tip the seat back and I'm gone."
      - "Earplugs in, pillow over my head, wake me if anything's on fire."
      - "Halfway through a sentence my chin drops and I start snoring."
    do:
      - {add: 2, track: rest, of: who}
    say: "{who} is asleep."
  advise:
    about: "A character gives {other} advice that nobody asked for."
    examples:
      - "I advise {other}."
      - "Just a word of advice, {other}, dear."
      - "Sorry, {other}, I'm advising you, there goes your confidence."
      - "You'll spoil her, {other}, picking her up every time she squeaks."
      - "I send {other} four articles on wake windows, with the important parts highlighted."
      - "That child needs a hat on, {other}, in my day they always had hats."
      - "I watch {other} do the nappy and explain how I'd have done the tabs."
      - "Have you tried holding the bottle higher, {other}? No, higher than that."
    do:
      - {add: -1, track: confidence, of: other}
    say: "{who} knows better than {other}."
  reassure:
    about: "A character tells {other} that they are doing well."
    examples:
      - "I reassure {other}."
      - "I think {other} needs some reassuring."
      - "Let me give {other} a confidence back."
      - "Look how she looks at you, {other}, you're her favourite thing on earth."
      - "I tell {other} that I dropped a phone on mine and he's a dentist now."
      - "She's fed, she's warm, {other}, and that's all down to you."
      - "Nobody knows what they're doing, {other}, and you're better at it than most."
      - "I show {other} the weight chart and say, see, you're getting it right."
    do:
      - {add: 1, track: confidence, of: other}
    say: "{who} steadies {other}."
  spiral:
    about: "A character is carried off by worry."
    examples:
      - "I spiral."
      - "Oh, I'm fully spiralling now."
      - "It's four in the morning, time for a spiral."
      - "I look up the rash and within ten minutes I've diagnosed three tropical diseases."
      - "She's too quiet, why is she so quiet, is her chest moving?"
      - "I lie there working out every way the bookshelf could fall over."
      - "What if she never likes me and it's because of the formula?"
      - "I take her temperature five times, then decide the thermometer must be broken."
    do:
      - {add: -1, track: rest, of: who}
      - {add: -1, track: confidence, of: who}
    say: "{who} can't stop worrying."
