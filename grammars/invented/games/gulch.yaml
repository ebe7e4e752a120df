title: Deadhorse Gulch
about: "A hand crew is cut off by a wildfire when the wind turns."
tracks:
  wind: {start: 5, min: 0, max: 6}
  ground: {start: 2, min: 0, max: 8}
moves:
  cut_line:
    about: "A character clears a strip of fuel to stop the fire."
    examples:
      - "I cut line."
      - "Head down, still cutting line."
      - "I'll cut some line and buy us Ground."
      - "I swing the pulaski and scrape a yard-wide strip down to bare dirt."
      - "Saw's running, I'm dropping every juniper between here and the creek."
      - "I grub out the sagebrush roots and pitch them over to the green side."
      - "Give me ten minutes and a shovel, it'll have nothing to eat on this slope."
      - "Bent double, I rake the pine needles back along the whole spur."
    do:
      - {add: 1, track: ground, of: who}
      - {add: -1, track: wind, of: who}
    say: "{who} digs in."
  backfire:
    about: "A character sets a small fire to starve the big one."
    examples:
      - "I light a backfire."
      - "It's risky, but I'm backfiring the meadow."
      - "Backfire, right now, while we still have the Ground."
      - "I tip the drip torch and walk a ribbon of flame along the road."
      - "Stand clear, I'm burning this grass before the front gets to it."
      - "I crack a fusee and touch it to the brush below us."
      - "Kneeling with a book of matches, I make us a patch of black to stand in."
      - "As soon as the draft pulls uphill, I set the whole bank alight."
    do:
      - {add: 2, track: ground, of: who}
      - {add: -1, track: wind, of: who}
    say: "{who} sets fire against fire."
  size_up:
    about: "A character works out what the fire will do next."
    examples:
      - "I size it up."
      - "Let me get a size-up before anybody moves."
      - "I'm sizing up that north flank."
      - "I climb the outcrop and watch which way the smoke column leans."
      - "Tossing a pinch of dust, I work out how long until it reaches the saddle."
      - "Through the binoculars I count the spot fires across the canyon."
      - "Quiet a second, I want to hear whether it's got into the treetops."
      - "I check the humidity, look at the slope, and figure where it runs next."
    do:
      - {add: 1, track: ground, of: who}
    say: "{who} reads the fire."
  drop_tools:
    about: "A character abandons her gear and runs."
    examples:
      - "I drop tools."
      - "Forget it, dropping tools and going."
      - "I'll give up the Ground, it's a drop tools."
      - "I throw the chainsaw in the bushes and sprint for the ridge."
      - "Pack off, axe gone, I'm just running now, straight up the scree."
      - "It's jumped the creek, leave everything, I'm out of here!"
      - "I shrug out of forty pounds of hose and bolt for the road."
      - "My shovel's still in the air and I'm already ten yards down the trail."
    do:
      - {add: -2, track: ground, of: who}
      - {add: 1, track: wind, of: who}
    say: "{who} runs for it."
  carry:
    about: "A character bears the weight of {other}, who cannot go on."
    examples:
      - "I carry {other}."
      - "Shut up, {other}, I'm carrying you."
      - "{other} has no Wind left, so I'll carry them."
      - "I get {other} across my shoulders and stagger on up the switchback."
      - "Arms round my neck, {other}, that ankle isn't taking you anywhere."
      - "Grabbing {other} by the pack straps, I drag them backwards through the ash."
      - "I scoop {other} off the ground and wade into the river."
      - "Climb on my back, {other}, I've packed elk heavier than you."
    do:
      - {add: -2, track: wind, of: who}
      - {add: 1, track: ground, of: other}
    say: "{who} carries {other}."
  rib:
    about: "A character teases {other} to keep their spirits up."
    examples:
      - "I rib {other}."
      - "Just ribbing {other} a little."
      - "{other} could use some Wind, time for a ribbing."
      - "Hey {other}, you look better without eyebrows, you should keep it that way."
      - "My grandma digs faster than you, {other}, and she's been buried six years."
      - "I ask {other} whether this is more or less smoke than their cooking makes."
      - "Grinning, I do my impression of {other} meeting that rattlesnake."
      - "Don't you die on me, {other}, you're too cheap to pay for the funeral."
    do:
      - {add: 1, track: wind, of: other}
    say: "{who} gets a laugh out of {other}."
  deploy:
    about: "A character gets under her foil shelter and lets the fire pass over."
    examples:
      - "I deploy."
      - "No way out, I'm deploying."
      - "I deploy my shelter and spend whatever Wind I've got."
      - "I shake out the foil, step in, and fall flat with my feet to the flames."
      - "Face in the dirt, I pin the corners down with my elbows and wait."
      - "Dispatch, we're cut off, I'm going under the silver in the gravel wash."
      - "I rip the red tab and pull the flimsy thing over my head."
      - "Inside my little baked-potato tent, I dig a hole to breathe in and hold on."
    do:
      - {add: -3, track: wind, of: who}
    say: "{who} goes under the foil."
