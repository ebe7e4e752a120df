title: Floor 212
about: "Tenants of a corporate megatower resist a landlord that is an algorithm."
tracks:
  credit: {start: 3, min: 0, max: 8}
  strikes: {start: 0, min: 0, max: 3}
moves:
  hustle:
    about: "A tenant takes a gig for quick money."
    examples:
      - "I hustle."
      - "Guess I'm out hustling all night."
      - "I need credit, what gigs are going?"
      - "I rent out the back half of my brain to an ad agency until six."
      - "Forty deliveries on a borrowed hoverbike, in acid rain, for tips."
      - "Fresh eyeballs, barely used, two for fifty, step right up!"
      - "I take a shift standing in some rich kid's queue for sneakers."
      - "Down at the night market I fix cracked cyberarms for cash."
    do:
      - {add: 2, track: credit, of: who}
    say: "{who} scrapes some money together."
  appeal:
    about: "A tenant disputes a penalty with the building."
    examples:
      - "I appeal."
      - "Oh, I am so appealing that fine."
      - "I'll pay the fee and contest the strike."
      - "Building, I wish to dispute notice 88, that noise was your own elevator."
      - "I say human operator into the kiosk until it finally opens a case."
      - "Clause nineteen permits one companion animal, and a drone is not an animal."
      - "I upload sixty photos proving that the mould was here before me."
      - "Wearing my good jacket, I argue my side to the tribunal hologram."
    do:
      - {add: -1, track: credit, of: who}
      - {add: -1, track: strikes, of: who}
    say: "{who} lodges an appeal."
  put_up:
    about: "A tenant lets {other} stay in her unit against the rules."
    examples:
      - "I put {other} up."
      - "I can put you up for a few nights, {other}."
      - "It's worth a strike to give {other} a bed."
      - "I unroll a mat under my sink and tell {other} to stay as long as needed."
      - "They changed your lock, {other}? Get in here before the hall camera swings back."
      - "I tape over the occupancy sensor and move {other}'s boxes into my capsule."
      - "You're not sleeping in the stairwell, {other}, the top bunk's yours."
      - "I add {other}'s thumbprint to my door and clear out a drawer."
    do:
      - {add: 1, track: strikes, of: who}
      - {add: 1, track: credit, of: other}
    say: "{who} takes {other} in."
  report:
    about: "A tenant informs on {other} for a reward."
    examples:
      - "I report {other}."
      - "I hate this, but I'm reporting {other} to the building."
      - "Two credit for snitching? Then {other} gets a strike."
      - "I open the Good Neighbour app and tap {other}'s face."
      - "Building, you may want to count the people living in {other}'s unit."
      - "At three in the morning I send management a clip of {other}'s tomato plants."
      - "When the inspector drone offers a rent discount, I point at {other}'s door."
      - "This is anonymous, right? It's {other} who organised the meeting."
    do:
      - {add: 2, track: credit, of: who}
      - {add: 1, track: strikes, of: other}
    say: "{who} informs on {other}."
  barricade:
    about: "A tenant blocks the way against the bailiffs."
    examples:
      - "I barricade."
      - "We've got five minutes, I'm barricading the corridor."
      - "Strike or no strike, I'm building a barricade."
      - "I tip the noodle machine over in front of the elevator doors."
      - "Bring me every mattress on this floor, nothing's coming up those stairs."
      - "I chain a dozen dead delivery robots across the skybridge."
      - "Fridge, sofa, bathtub, I pile it all against the fire exit."
      - "I lock my cyberlegs rigid in the doorway and stack crates around them."
    do:
      - {add: 1, track: strikes, of: who}
    say: "{who} blocks the way."
