title: A Year in Little Umber
about: "Neighbours in a hill village get through four seasons of small troubles together."
tracks:
  larder: {start: 3, min: 0, max: 8}
  standing: {start: 2, min: 0, max: 6}
moves:
  forage:
    about: "A villager gathers wild food."
    examples:
      - "I forage."
      - "I'll go foraging up the old drove road."
      - "Larder's low, so it's a morning's forage."
      - "I come down from the beech wood with a hat full of mushrooms."
      - "I hook the high brambles with my stick and fill two pails."
      - "There's wild garlic by the ford, and I cut an armful."
      - "I shake the hazels and pick up whatever the squirrels missed."
      - "Gloves on, I snip young nettle tops for the soup pot."
    do:
      - {add: 1, track: larder, of: who}
    say: "{who} fills a basket."
  preserve:
    about: "A villager puts food by for the winter."
    examples:
      - "I preserve."
      - "It's a preserving day, every pan I own."
      - "I'll preserve the plums before they turn."
      - "I boil the damsons with sugar until a drop wrinkles on the saucer."
      - "Twelve jars of onions go into vinegar and under the stairs."
      - "I thread apple rings on a string above the range to dry."
      - "I rub the ham with salt and hang it up the chimney."
      - "All those green tomatoes are becoming chutney, labelled and dated."
    do:
      - {add: 2, track: larder, of: who}
    say: "{who} stocks the shelves."
  drop_in:
    about: "A villager visits {other} without being asked."
    examples:
      - "I drop in on {other}."
      - "I might just drop in at {other}'s on the way."
      - "Only dropping in, {other}, I won't take my coat off."
      - "I put my head round {other}'s back door and call coo-ee."
      - "I saw your lamp lit, {other}, and thought I'd see how you were."
      - "I turn up in {other}'s kitchen and settle into the good chair."
      - "No smoke from {other}'s chimney, so I go across and knock."
      - "I was passing, {other}, is this a bad time for company?"
    say: "{who} calls on {other}."
  leave_a_basket:
    about: "A villager gives food to {other}."
    examples:
      - "I leave a basket for {other}."
      - "There'll be a basket on {other}'s step by morning."
      - "Two from my larder to {other}, no note."
      - "I hang a rabbit pie on {other}'s gate and hurry off."
      - "The hens have overdone it, {other}, you'd be helping me by having these."
      - "I slip a cheese into {other}'s porch while everyone's at chapel."
      - "I send my youngest over to {other} with a can of hot broth."
      - "A sack of potatoes turns up in {other}'s woodshed, and I say nothing."
    do:
      - {add: -2, track: larder, of: who}
      - {add: 2, track: larder, of: other}
    say: "{who} provides for {other}."
  volunteer:
    about: "A villager takes on a job for the whole parish."
    examples:
      - "I volunteer."
      - "Oh, all right, I'm volunteering for the tombola."
      - "I could use the standing, so I volunteer."
      - "Put me down for clearing the snow off the school path."
      - "Nobody else is moving, so my hand goes slowly up."
      - "I'll paint the hall, if somebody can find me a brush."
      - "I write my name on the rota for every Saturday in March."
      - "Leave the blocked culvert to me, madam chairman, I have waders."
    do:
      - {add: 1, track: standing, of: who}
    say: "{who} will see to it."
  complain:
    about: "A villager makes a formal grievance."
    examples:
      - "I complain."
      - "I'm lodging a complaint about the geese."
      - "It'll cost me standing, but I shall complain."
      - "Dear Sir, this is my fourth letter concerning the state of the pump."
      - "I rise at the parish meeting and call the new signpost a disgrace."
      - "That cockerel starts at three, constable, and I want something done."
      - "I march to the clerk's office with a list of every pothole."
      - "The bus has been early twice, and I demand to know who's responsible."
    do:
      - {add: -1, track: standing, of: who}
    say: "{who} is not satisfied."
  call_in_a_favour:
    about: "A villager asks {other} to repay an old kindness."
    examples:
      - "I call in a favour from {other}."
      - "{other}, I'm calling in that favour now."
      - "{other} owes me a favour, and today's the day."
      - "Who sat up with your ewes, {other}? Well, now I need your cart."
      - "I remind {other} about the flood, then mention my leaking roof."
      - "You said anything, any time, {other}, so come and meet my mother."
      - "Have my lodger for a week, {other}, and we'll be square."
      - "I kept quiet about the vicar's hedge, {other}, so now it's your turn to help."
    do:
      - {add: -1, track: standing, of: who}
    say: "{other} owes {who}."
  tradition:
    about: "A player invents a local custom."
    examples:
      - "I add a tradition."
      - "New tradition, and it involves a goat."
      - "I think there's a tradition about this."
      - "In this village, brides always carry a lit turnip over the bridge."
      - "Ever since the great snow, the youngest child has rung in the new year."
      - "Write this down: nobody here picks an apple until the bees are told."
      - "Each midsummer we all swap front doors, and no one remembers why."
      - "It's the custom that a newcomer's first loaf goes to the ducks."
    say: "So it has always been, says {who}."
  turn_the_season:
    about: "A player moves the story on to the next season."
    examples:
      - "I turn the season."
      - "Everyone done? Then I'm turning the season."
      - "Season turns, and that's one off my larder."
      - "The swallows leave the wires, and suddenly it's autumn in the valley."
      - "Let's skip ahead to the thaw and the first lambs."
      - "I flip the calendar over, and we wake up to winter."
      - "Weeks go by, the blossom drops, and now we're into haymaking."
      - "That's enough of summer, I'm moving us on three months."
    do:
      - {add: -1, track: larder, of: who}
    say: "{who} turns the year."
