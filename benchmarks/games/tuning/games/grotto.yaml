title: Sump Four
about: "Weekend cavers look for another way out while the water rises behind them."
tracks:
  light: {start: 6, min: 0, max: 6}
  grit: {start: 4, min: 0, max: 6}
moves:
  squeeze:
    about: "A character forces herself through a tight gap."
    examples:
      - "I squeeze through."
      - "Helmet off, one arm ahead, I breathe all the way out and push."
      - "I'll try the squeeze."
      - "Head first into the slot."
      - "If a badger can fit, I can fit, shove my boots."
      - "I worm along with the ceiling scraping my ear and the floor scraping the other."
      - "One Grit to get through the crack."
      - "I wriggle under the boulder."
    do:
      - {add: -1, track: grit, of: who}
    say: "{who} forces the gap."
  duck:
    about: "A character swims through a flooded passage on one breath."
    examples:
      - "I take the duck."
      - "Big breath, and under."
      - "It's only four metres, they say, so I sink down and pull myself along the roof."
      - "I swim the sump."
      - "Count to sixty, and if I tug the line twice there's air on the other side."
      - "Ducking it."
      - "I slide into the brown water until it closes over my lamp, and kick."
    do:
      - {add: -2, track: grit, of: who}
    say: "{who} goes under."
  belay:
    about: "A character holds the rope for {other}."
    examples:
      - "I belay {other}."
      - "On belay, {other}."
      - "I wedge myself behind the stalagmite and take in {other}'s slack."
      - "Climb when you're ready, {other}, I've got your rope."
      - "I lower {other} down the waterfall a foot at a time."
      - "Belaying for {other}."
      - "You can't fall more than a yard, {other}, you're tied to me."
      - "I hold the line for {other}."
      - "Rope round my hips, heels dug in, I nod to {other} to start across."
    do:
      - {add: 1, track: grit, of: other}
    say: "{who} has {other} on the rope."
  go_dark:
    about: "A character rests with her lamp off to save the battery."
    examples:
      - "I go dark."
      - "Lamp off."
      - "I click off my headtorch and sit listening to the drips."
      - "Saving Light for a bit, I'm going dark."
      - "No point burning batteries while we're sat still, mine's going out."
      - "I lie on the rope bag in total blackness and let my legs stop shaking."
    do:
      - {add: 1, track: light, of: who}
      - {add: 1, track: grit, of: who}
    say: "{who} sits in the dark."
  draught:
    about: "A player spends Light to add a way onward to the map."
    examples:
      - "Draught."
      - "I'm calling a draught here."
      - "One Light says there's a chimney behind that flowstone."
      - "I'm adding a side passage."
      - "Let's say the old lead miners broke through just above us and left a ladder."
      - "Give me the pencil, this chamber has a second exit."
      - "I'll pay for there to be tree roots in the ceiling and a smell of grass."
      - "Spending for a draught on the left."
      - "New detail: the bats are getting in somewhere, through a rift at the back."
      - "The survey's wrong, I've decided, and this dead end keeps going."
      - "I buy us a way on."
    do:
      - {add: -1, track: light, of: who}
    say: "{who} feels moving air."
