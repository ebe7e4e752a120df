title: Three Years Out
about: "A Nantucket whaleship works the Pacific in 1820 and cannot go home until the hold is full."
tracks:
  barrels: {start: 0, min: 0, max: 10}
  spirits: {start: 4, min: 0, max: 6}
moves:
  sing_out:
    about: "A character on lookout reports a whale."
    examples:
      - "I sing out."
      - "There she blows!"
      - "Spout, two points off the lee bow, and it's a big one!"
      - "I'm at the masthead, so I sing out the second I see it."
      - "I lean out of the hoops and bellow down that there's a whole school to windward."
      - "Flukes! Flukes astern!"
      - "She spots the white puff against the sunrise and screams for the mate."
    do:
      - {add: 1, track: spirits, of: who}
    say: "{who} raises a whale."
  strike:
    about: "A character throws the harpoon."
    examples:
      - "I strike."
      - "I dart the iron."
      - "Knee in the cleat, both hands, I bury the harpoon just behind his fin."
      - "We're close enough to smell him, I'm striking now."
      - "Second iron, same whale."
      - "He stands up in the bow and throws with everything he has left."
      - "I let fly, and yell at them to back water."
      - "We need the barrels, so yes, I strike."
      - "As the hump rolls up beside us I drive the barb home."
    do:
      - {add: 2, track: barrels, of: who}
      - {add: -1, track: spirits, of: who}
    say: "{who} is fast to a whale."
  cut_the_line:
    about: "A character gives up a whale to save the boat."
    examples:
      - "I cut the line."
      - "Hatchet, now, I'm chopping it."
      - "He's dragging our bow under, so I saw through the rope and let him go."
      - "No oil's worth six men. Cut the line."
      - "I cast us loose."
      - "One swing of the axe and there goes a month's pay, harpoon and all."
    do:
      - {add: -1, track: barrels, of: who}
    say: "{who} lets the whale go."
  spin_a_yarn:
    about: "A character tells {other} a tall story to pass the watch."
    examples:
      - "I spin {other} a yarn."
      - "Did I ever tell you, {other}, about the squid that stole our anchor?"
      - "{other} looks low on spirits, so it's yarn time."
      - "I tell {other} my mermaid story."
      - "Over a pipe I give {other} the full account of how I was king of an island."
      - "Listen, {other}, it was so cold off the Horn that our words froze."
      - "He keeps {other} awake with lies about Valparaiso."
      - "Pull up a cask, {other}, here's a yarn for you."
    do:
      - {add: 1, track: spirits, of: other}
    say: "{who} shortens the watch for {other}."
  write_home:
    about: "A character writes a letter that may never arrive."
    examples:
      - "I write home."
      - "Dear Abigail, we are fourteen months out and I am tolerably well."
      - "I leave a letter for Mother in the barrel on the Galapagos."
      - "There's a ship bound for New Bedford? I'll write home quickly."
      - "A few lines to my sister."
      - "By the try-works fire I scribble a page to the son I haven't met."
      - "I get out my pen and tell Father he was right."
    do:
      - {add: 1, track: spirits, of: who}
    say: "{who} seals a letter."
