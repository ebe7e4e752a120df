title: Non-Refundable
about: "The groom never came, so the bride's oldest friends go on the honeymoon with her."
tracks:
  spirits: {start: 2, min: 0, max: 6}
  tab: {start: 0, min: 0, max: 9}
moves:
  rant:
    about: "A character lets fly about the missing groom."
    examples:
      - "I rant."
      - "Rant incoming."
      - "I go off about Marcus."
      - "A text! Six years, and that damp flannel of a man sends a text!"
      - "I list everything wrong with him to the taxi driver, starting with the ukulele."
      - "Can I just have a little rant about his mother as well?"
      - "He irons his jeans, the coward, I hope he steps on a plug every day of his life."
      - "I never liked him, and I'm going to tell this whole beach why."
      - "Absolute weasel of a man."
    do:
      - {add: 1, track: spirits, of: who}
    say: "{who} gets it off her chest."
  cheer_up:
    about: "A character tries to make {other} laugh or get out of bed."
    examples:
      - "I cheer {other} up."
      - "Cheering up {other}."
      - "Get your cossie on, {other}, I've hired us a pedalo shaped like a swan."
      - "I do our year nine dance routine on the balcony until {other} cracks."
      - "Plus one spirits for {other}, I've brought chips."
      - "I put the towel animals in compromising positions for {other} to find."
      - "Come on, {other}, give us a smile."
    do:
      - {add: 1, track: spirits, of: other}
    say: "{who} gets a smile out of {other}."
  charge_it:
    about: "A character buys a luxury on the groom's card."
    examples:
      - "I charge it."
      - "Charge it to the room."
      - "Put it on the tab."
      - "Four lobsters, please, and Mr Whitlock will be paying."
      - "I sign his name for the hot stone massage and add a huge tip."
      - "What's your most expensive champagne? Lovely, two of those."
      - "His Visa still works, so we're getting the helicopter."
      - "I empty the minibar at his expense."
      - "Yeah, I'm charging that."
      - "I go through the hotel boutique pointing at things and saying suite twelve."
    do:
      - {add: 1, track: tab, of: who}
      - {add: 1, track: spirits, of: who}
    say: "{who} signs for it."
  home_truth:
    about: "A character tells {other} something unwelcome for her own good."
    examples:
      - "Home truth for {other}."
      - "I give {other} a few home truths."
      - "You weren't happy, {other}, you just liked having a spreadsheet."
      - "I love you, {other}, but you make every single crisis about yourself."
      - "I sit {other} down and say the drinking stopped being funny years ago."
      - "Somebody has to say it, {other}: you only ring us when you're single."
    do:
      - {add: -1, track: spirits, of: other}
    say: "{who} levels with {other}."
  wallow:
    about: "A character gives in to misery."
    examples:
      - "I wallow."
      - "I'm having a proper wallow."
      - "Curtains shut, duvet over my head."
      - "I lie in the empty heart-shaped bath and scroll through old photos."
      - "Leave me here, I'm going to die alone and be eaten by cats."
      - "I eat the top tier of the cake with my hands, sobbing."
      - "Down a spirit, I'm wallowing till dinner."
    do:
      - {add: -1, track: spirits, of: who}
    say: "{who} sinks into it."
