title: Flunkies
about: "A supervillain's henchmen try to survive both the heroes and the boss."
tracks:
  favour: {start: 2, min: 0, max: 6}
  bruises: {start: 0, min: 0, max: 6}
moves:
  grovel:
    about: "A henchman begs the boss for mercy."
    examples:
      - "I grovel."
      - "Straight to grovelling, no shame."
      - "I'll beg my way back into favour."
      - "Please, Your Malevolence, not the eels, it'll never happen again!"
      - "I crawl the length of the throne room on my stomach, weeping."
      - "I'm a worm, master, a worm with three children and a mortgage."
      - "Clinging to the hem of her cape, I plead for one more chance."
      - "I kneel just beside the trapdoor and apologise for having been born."
    do:
      - {add: 1, track: favour, of: who}
    say: "{who} grovels."
  suck_up:
    about: "A henchman flatters the boss."
    examples:
      - "I suck up."
      - "Time for some serious sucking up."
      - "A bit of flattery, for the favour."
      - "Melt the Alps, sir? Only a genius would have thought of it."
      - "I laugh at the boss's joke a full minute longer than anybody else."
      - "Is that a new skull, madam? It really brings out your eyes."
      - "I ask the Doctor to autograph my copy of his ultimatum."
      - "When the monologue ends I leap up, applauding, and shout for an encore."
    do:
      - {add: 1, track: favour, of: who}
    say: "{who} flatters the boss."
  take_a_dive:
    about: "A henchman pretends to be beaten."
    examples:
      - "I take a dive."
      - "Against her? I'm taking a dive."
      - "I'd rather lose favour than teeth, so I play dead."
      - "His punch misses by a foot and I hurl myself into the boxes anyway."
      - "Argh, you got me, hero, I'm completely unconscious now."
      - "I lie down quietly behind the forklift with my tongue hanging out."
      - "At the first flutter of cape I clutch my chest and keel over."
      - "I spin round twice, groan, and slide down the wall until it's over."
    do:
      - {add: -1, track: favour, of: who}
    say: "{who} goes down easy."
  volunteer:
    about: "A henchman puts {other} forward for a dangerous job."
    examples:
      - "I volunteer {other}."
      - "I'm volunteering {other} for that one."
      - "Let {other} get the bruises, I put that name forward."
      - "Boss, {other} was just saying how much fun the shrink ray looks."
      - "When he asks who'll feed the sharks, I shove {other} out of the line."
      - "I take one big step back, leaving {other} standing in front."
      - "Nobody's better with unstable plutonium than {other}, sir."
      - "I write {other} on the sign-up sheet for jetpack testing."
    do:
      - {add: 1, track: bruises, of: other}
    say: "{who} volunteers {other}."
  pile_on:
    about: "A henchman joins {other} in attacking a hero."
    examples:
      - "I pile on with {other}."
      - "If {other}'s going in, I'm piling on."
      - "I'll risk a bruise to pile on after {other}."
      - "You take his legs, {other}, I'll jump on his back."
      - "While {other} has her by the cape, I come in swinging a mop."
      - "I rush the caped idiot from the left as {other} comes from the right."
      - "Why do we always go one at a time, {other}? Together, now!"
      - "I belly flop off the catwalk onto the hero {other} is wrestling."
    do:
      - {add: 1, track: bruises, of: who}
      - {add: 1, track: favour, of: other}
    say: "{who} piles on with {other}."
  push_the_button:
    about: "A henchman operates a device that she does not understand."
    examples:
      - "I push the button."
      - "Well, obviously I'm pushing the button."
      - "Bruises be damned, what does this button do?"
      - "I flip up the plastic cover marked never and give it a poke."
      - "One of these levers must be the lights, so I pull the biggest."
      - "I shut my eyes and mash the whole control panel with both palms."
      - "How hard can a weather cannon be? I turn the knob to eleven."
      - "The label's in Martian, but I throw the switch regardless."
    do:
      - {add: 1, track: bruises, of: who}
    say: "{who} sets something off."
  call_in_sick:
    about: "A henchman dodges a day's work."
    examples:
      - "I call in sick."
      - "Moon assault day? I'm calling in sick."
      - "I need to heal these bruises, so I'm skipping work."
      - "I ring the volcano's front desk and do my most pitiful cough."
      - "Can't make it, boss, I think the mutagen's given me a rash."
      - "I send a forged doctor's note and spend the invasion on my sofa."
      - "Tell the Baron it's food poisoning and I'll be back on Monday."
      - "Pinching my nose, I leave a voicemail about a very contagious fever."
    do:
      - {add: -2, track: bruises, of: who}
      - {add: -1, track: favour, of: who}
    say: "{who} stays home."
  take_the_credit:
    about: "A henchman claims the success of {other} as her own."
    examples:
      - "I take the credit from {other}."
      - "Nice work, {other}, I'll be taking credit for it."
      - "That favour {other} earned is mine now."
      - "I grab the prisoner's rope from {other} just as the boss walks in."
      - "Yes, master, my plan entirely, though {other} did hold the ladder."
      - "I peel {other}'s name off the blueprint and stick mine on."
      - "At the staff meeting I present {other}'s laser idea as my own."
      - "While {other} is still unconscious, I explain how I saved the lair alone."
    do:
      - {add: 1, track: favour, of: who}
      - {add: -1, track: favour, of: other}
    say: "{who} steals {other}'s thunder."
