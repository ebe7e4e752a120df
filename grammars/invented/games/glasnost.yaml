title: Glasnost
about: "In the last week of a secret police force, its officers look after their own futures."
tracks:
  dirt: {start: 2, min: 0, max: 8}
  exposure: {start: 3, min: 0, max: 8}
moves:
  shred:
    about: "A character destroys records of what she did."
    examples:
      - "I shred."
      - "More shredding."
      - "The machine's jammed, so I tear up my 1983 reports by hand."
      - "Into the boiler with it."
      - "I'm getting my Exposure down, where's the shredder?"
      - "I soak the index cards in the bathtub and stir them to porridge with a broom."
      - "I wipe the tapes."
      - "There never was an Operation Linden, I say, and strike the match."
      - "I eat the page with my signature."
    do:
      - {add: -1, track: exposure, of: who}
    say: "{who} destroys the record."
  pull_a_file:
    about: "A character digs into the dossier on {other}."
    examples:
      - "I pull {other}'s file."
      - "What have we got on {other}? I go and look."
      - "I give the archivist a bag of real coffee for ten minutes with {other}'s dossier."
      - "Pulling a file on {other}."
      - "Headphones on, I play the reel from {other}'s kitchen."
      - "I want Dirt on {other}, so I'm down in the registry with a torch."
      - "I look {other} up under the old code name."
    do:
      - {add: 1, track: dirt, of: who}
      - {add: 1, track: exposure, of: other}
    say: "{who} reads up on {other}."
  shop_around:
    about: "A character offers secrets to a foreign service."
    examples:
      - "I shop around."
      - "I try the Americans."
      - "Two hundred names, monsieur, for a flat in Lyon and a pension."
      - "I'm shopping my Dirt around the embassies."
      - "I show the Englishman one page and tell him there are six suitcases more."
      - "What would Bonn pay for this?"
      - "Selling the agent list."
      - "The Swedes have made an offer, but I thought you might care to improve on it."
      - "I cross at the checkpoint with a sample in my sock and ask for whoever does the buying."
      - "Time to find a buyer."
    do:
      - {add: -2, track: dirt, of: who}
      - {add: -2, track: exposure, of: who}
    say: "{who} looks for a buyer."
  come_clean:
    about: "A character admits to {other} how she once betrayed them."
    examples:
      - "I come clean to {other}."
      - "It was me, {other}."
      - "{other}, I wrote the report that cost your brother his place at university."
      - "I tell {other} about the microphone I put in the wedding present."
      - "Okay, coming clean: {other}, I was ordered to become your friend."
      - "I confess the lot to {other}."
      - "Every Friday for eleven years, {other}, I went from your table straight to the Colonel."
    do:
      - {add: 1, track: exposure, of: who}
      - {add: 1, track: dirt, of: other}
    say: "{who} tells {other} the truth."
  blend_in:
    about: "A character poses as one of the protesters."
    examples:
      - "I blend in."
      - "I grab a candle and march."
      - "We are the people! I'm shouting it louder than anyone."
      - "Uniform in the bin, borrowed parka on, and out I go among the students."
      - "Blending in with the crowd."
      - "Me? I'm a tram mechanic, friend, I've always hated those swine."
    do:
      - {add: -1, track: exposure, of: who}
    say: "{who} melts into the march."
