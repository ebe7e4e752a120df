title: Uncharted
about: "Surveyors draw an island on one sheet of paper, and the island changes to match."
tracks:
  ink: {start: 5, min: 0, max: 7}
  doubt: {start: 0, min: 0, max: 5}
moves:
  draw:
    about: "A player adds a feature to the map."
    examples:
      - "I draw."
      - "I'm drawing a marsh in this corner."
      - "One ink, and I'll draw us a harbour."
      - "A river comes out of the hills here and splits in three."
      - "I put a row of little triangles down the east side for mountains."
      - "This dotted line is a goat track, going up to a ruined tower."
      - "Give me the pen, there ought to be a lake under that coffee ring."
      - "I shade in cliffs from the headland all the way to the fold."
    do:
      - {add: -1, track: ink, of: who}
    say: "{who} adds to the island."
  name:
    about: "A player gives a place its name."
    examples:
      - "I name it."
      - "Let me name that bay."
      - "I've got a name for the big rock."
      - "From today this is Cape Disappointing Lunch, and I letter it in."
      - "The people who fish there call it the Widow's Elbow."
      - "I write Saint Agnes Wood across the trees in my best italic."
      - "That hill shall be Mount Harriet, after my late mule."
      - "I label the swamp Second Thoughts, for reasons you all remember."
    say: "{who} names the place."
  rub_out:
    about: "A player removes something from the map and from the world."
    examples:
      - "I rub it out."
      - "I'm rubbing out the bridge."
      - "I'll take a doubt and rub that village out."
      - "Pass the eraser, there was never any forest on this side."
      - "I scrape the volcano off with a penknife and blow away the crumbs."
      - "A wet thumb across the road, and now it's just grass."
      - "When we wake the lagoon is gone, and I blank that bit of paper."
      - "I tear the northern tip off the sheet, seals and all."
    do:
      - {add: 1, track: doubt, of: who}
    say: "{who} unmakes it."
  dispute:
    about: "A surveyor says that {other} has mapped something wrongly."
    examples:
      - "I dispute {other}'s line."
      - "I'm disputing that waterfall, {other}."
      - "Have a doubt, {other}, I don't accept your coast."
      - "I walked that valley, {other}, and it runs north, not west."
      - "Your compass was next to the kettle, {other}, these bearings are nonsense."
      - "I pencil a large question mark beside {other}'s so-called desert."
      - "By my measurements {other} has put that peak two miles out to sea."
      - "Rivers don't flow uphill, {other}, not even on this island."
    do:
      - {add: 1, track: doubt, of: other}
    say: "{who} disputes {other}'s work."
  send:
    about: "A player points at a spot and has {other} go there and report."
    examples:
      - "I send {other}."
      - "I'm sending {other} to the blank bit."
      - "Let's send {other} up there for some more ink."
      - "{other}, go and stand where my finger is and tell us what you hear."
      - "I move {other}'s pin into the caves and ask what's inside."
      - "Take the rowing boat round that islet, {other}, and report back."
      - "I pick {other} to spend a night at the crossroads and describe it."
      - "Somebody has to see what's past the margin, {other}, and it's you."
    do:
      - {add: 1, track: ink, of: other}
    say: "{who} sends {other} out."
