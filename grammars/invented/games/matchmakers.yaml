title: The Aunties Know Best
about: "Rival aunties scheme to marry off a happily single niece, and keep stumbling on romances of their own."
tracks:
  clout: {start: 3, min: 0, max: 7}
  blush: {start: 0, min: 0, max: 5}
moves:
  set_up:
    about: "A character arranges for the niece to meet a candidate."
    examples:
      - "I set her up."
      - "I'm setting her up with the optician."
      - "One clout says I can set something up by Friday."
      - "I invite them both to lunch and then develop a sudden headache."
      - "I loosen the tap so that nice plumber has to come while she's home."
      - "Beta, take this parcel to flat six, and wear the yellow, no reason."
      - "I swap the place cards so she's next to the pilot all evening."
      - "What a coincidence, Mrs Rao's son needs a lift to exactly where you're going."
    do:
      - {add: -1, track: clout, of: who}
    say: "{who} arranges a coincidence."
  vet:
    about: "A character investigates a candidate."
    examples:
      - "I vet him."
      - "Nobody meets her until I've vetted them."
      - "I'll do a little vetting on this so-called engineer."
      - "So, young man, do you own or rent, and how often do you ring your mother?"
      - "I book a check-up at his surgery purely to inspect his fingernails."
      - "Glasses on, I go through nine years of his photos online."
      - "I ask his barber, his landlady and his old maths teacher what he's really like."
      - "I drop my shopping in front of him to see if he picks it up."
    do:
      - {add: 1, track: clout, of: who}
    say: "{who} makes enquiries."
  one_up:
    about: "A character tops {other}'s boast."
    examples:
      - "I one-up {other}."
      - "I can't let that stand, I'm one-upping {other}."
      - "Time to one-up {other} and take that clout."
      - "A pharmacist, {other}, how sweet, mine operates on brains."
      - "Only three hundred guests, {other}? We had that many in the car park."
      - "I wait for {other} to unveil the samosas, then wheel in my trolley."
      - "Two weddings is a good start, {other}, I have eleven to my name."
      - "When {other} mentions meeting the mayor, I say I used to change his nappies."
    do:
      - {add: 1, track: clout, of: who}
      - {add: -1, track: clout, of: other}
    say: "{who} outdoes {other}."
  call_in_a_favour:
    about: "A character collects on an old debt from {other}."
    examples:
      - "I call in a favour from {other}."
      - "You owe me a favour, {other}, and I'm calling it in."
      - "Time {other} paid back that favour."
      - "Who sat up hemming your daughter's lehenga, {other}? Now lend me your driver."
      - "I remind {other} about the pressure cooker incident and ask for that phone number."
      - "I've kept quiet since 1987, {other}, so you'll get me into that party."
      - "I arrive at {other}'s with the old loan written down and a small request."
      - "After all my help with your visa, {other}, you can spare one nephew."
    do:
      - {add: -1, track: clout, of: other}
    say: "{who} collects from {other}."
  protest_too_much:
    about: "A character denies having an admirer of her own."
    examples:
      - "I protest too much."
      - "I'm protesting far too much here, give me a blush."
      - "Oh, I protest, loudly and at length."
      - "Mr Fernandes? At my age? He merely carries my vegetables."
      - "This is not lipstick, and I always dress like this for the library."
      - "I explain three times, unprompted, that the roses came to the wrong house."
      - "We are bridge partners, nothing more, I've barely noticed his lovely moustache."
      - "I snatch my phone back and insist the hearts were a typing error."
    do:
      - {add: 1, track: blush, of: who}
    say: "{who} denies everything."
  as_luck_would_have_it:
    about: "A player spends blush to reroll."
    examples:
      - "As luck would have it."
      - "As luck would have it, I've a blush to spend."
      - "No, no, I'm using my luck on that roll."
      - "Give me those dice back, the astrologer promised me better than a three."
      - "I'm paying a token and throwing that one again."
      - "Double ones is not acceptable, I'll have a second go."
      - "That roll was inauspicious, so I'm taking the reroll."
      - "I'll keep the five and try the other die once more."
    do:
      - {add: -1, track: blush, of: who}
    say: "{who} gives fate another chance."
  butt_out:
    about: "A character stops meddling and lets the niece choose."
    examples:
      - "I butt out."
      - "It kills me, but I'm butting out."
      - "I'll lose the clout and butt out for once."
      - "It's your life, beta, if you're happy then I have nothing to add."
      - "I close my folder of eligible men and put it on top of the wardrobe."
      - "I see her laughing with someone I didn't pick, and I keep walking."
      - "I ring the dentist's mother and tell her Sunday is cancelled for good."
      - "I open my mouth to interfere, and put a biscuit in it."
    do:
      - {add: -2, track: clout, of: who}
      - {add: 1, track: blush, of: who}
    say: "{who} leaves well alone."
