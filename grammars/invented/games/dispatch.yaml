title: Cape Dispatch
about: "Underpaid municipal superheroes answer emergency calls on the night shift."
tracks:
  stamina: {start: 5, min: 0, max: 6}
  complaints: {start: 0, min: 0, max: 6}
moves:
  take_the_call:
    about: "A hero accepts an emergency."
    examples:
      - "I take the call."
      - "Fine, nobody else is moving, I'll take this call."
      - "I've got the stamina, that call's mine."
      - "Control, unit six responding, two minutes out by air."
      - "I put down my sandwich and tell the operator I'll handle the sewer thing."
      - "Show me attending at the bus station, I'm just round the corner."
      - "I tear the slip off the printer and jump out of the window."
      - "Lava on Fifth Street? Copy that, on my way."
    do:
      - {add: -1, track: stamina, of: who}
    say: "{who} is responding."
  backup:
    about: "A hero asks {other} to come and help."
    examples:
      - "I call {other} for backup."
      - "I need backup, {other}, like now."
      - "Can {other} spare a stamina to be my backup?"
      - "There's more than one of him, {other}, get over to the docks!"
      - "Pinned under a tram, I key my radio and yell for {other}."
      - "I fire a flare over the rooftops, hoping {other} will see it and come."
      - "Hey {other}, you're fireproof, right? Could you swing by the refinery?"
      - "I text {other} my location and a picture of the tentacle."
    do:
      - {add: -1, track: stamina, of: other}
      - {add: 1, track: stamina, of: who}
    say: "{who} calls for {other}."
  collateral:
    about: "A hero wins by wrecking property."
    examples:
      - "I go for collateral."
      - "I'll accept some collateral if it stops him."
      - "Give me the complaints, I'm doing collateral damage."
      - "I pick up somebody's parked minivan and swat the robot with it."
      - "The quickest way to him is through four apartment walls, so through I go."
      - "I tear the water tower off the roof and dump it on the fire."
      - "The city can buy another bridge, I'm dropping this one on the beast."
      - "My eye beams get the drone, and most of the library's stained glass."
    do:
      - {add: 2, track: complaints, of: who}
    say: "{who} breaks something expensive."
  paperwork:
    about: "A hero files a report."
    examples:
      - "I do my paperwork."
      - "Quiet hour, I'll catch up on paperwork."
      - "I want to clear a complaint by filing the report."
      - "I type up the incident with two fingers, trying not to crush the keyboard."
      - "Under cause of damage I write wizard, and sign all three copies."
      - "At super speed I get through a month of use-of-powers forms."
      - "At approximately two fifteen, I write, the suspect became a swarm of bees."
      - "I staple the scorched receipts to my statement and drop it in the tray."
    do:
      - {add: -1, track: complaints, of: who}
    say: "{who} files a report."
  pass_the_buck:
    about: "A hero shifts the blame to {other}."
    examples:
      - "I pass the buck to {other}."
      - "Sorry, {other}, passing the buck."
      - "One of my complaints is going to {other}."
      - "Those scorch marks, Captain? I'd ask {other}, I only do ice."
      - "I give the furious shopkeeper {other}'s badge number instead of mine."
      - "Technically {other} was senior on the scene, so it wasn't my decision."
      - "At the hearing I mention that {other} was the last one holding the statue."
      - "I tell the news crew that the crater was entirely {other}'s idea."
    do:
      - {add: -1, track: complaints, of: who}
      - {add: 1, track: complaints, of: other}
    say: "{who} blames {other}."
  break:
    about: "A hero goes off duty for a few minutes."
    examples:
      - "I take my break."
      - "Union rules, my guy's going on break."
      - "I need to sit one out and get stamina back."
      - "I perch on a gargoyle with my radio off and eat cold dumplings."
      - "Control, mark me unavailable for fifteen, I'm getting pie."
      - "Boots off, cape over my face, I stretch out on the locker room bench."
      - "I float up above the clouds where it's quiet and unscrew my thermos."
      - "Unless the moon is falling, nobody speak to me until this coffee's gone."
    do:
      - {add: 2, track: stamina, of: who}
    say: "{who} is on a break."
  book_em:
    about: "A hero arrests a villain."
    examples:
      - "I book him."
      - "Right, let's book 'em and go home."
      - "Booking this one should cancel a complaint."
      - "You have the right to remain silent, and I'm begging you to use it."
      - "I snap the dampener cuffs on all four of her wrists."
      - "Baron Midnight, you're under arrest for unlicensed weather."
      - "I bend a railing round the pair of them and fly them to the precinct."
      - "Mind your horns getting into the van, sir, you're coming downtown."
    do:
      - {add: -1, track: complaints, of: who}
    say: "{who} makes an arrest."
