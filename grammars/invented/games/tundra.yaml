title: Tundra Mail
about: "Dog drivers carry the winter post six hundred miles north, on two dice plus a skill against the GM's target."
tracks:
  warmth: {start: 5, min: 0, max: 6}
  dogs: {start: 5, min: 0, max: 6}
  miles: {start: 0, min: 0, max: 12}
moves:
  endurance_test:
    about: "The GM calls for a roll against cold and tiredness."
    examples:
      - "Endurance test, {who}."
      - "Test Endurance at difficulty nine."
      - "{who}, you're wet to the waist at forty below, roll two dice for me."
      - "That's sixteen hours on the runners, let's see if your body puts up with it."
      - "Roll against frostbite."
      - "I want Endurance from you, {who}, and no bonus for the mittens you lost."
      - "Eight or better, {who}, or the cold gets in."
    do:
      - {add: -1, track: warmth, of: who}
    say: "The cold tests {who}."
  driving_test:
    about: "The GM calls for a roll to keep the sled under control."
    examples:
      - "{who}, make a Driving test."
      - "Driving, please, target seven."
      - "The trail drops away on glare ice, so roll to keep her upright."
      - "Your leaders have seen a hare, {who}. Dice, to hold the team."
      - "Two dice plus Driving."
      - "If you want that bend at that speed you'll have to roll for it."
      - "Give me a sled handling roll, {who}."
      - "One runner's over the edge, test to bring it back."
      - "That's another Driving test, sorry."
    say: "{who} fights the sled."
  press_on:
    about: "A character keeps going when she ought to stop."
    examples:
      - "I press on."
      - "We're pressing on through the night."
      - "No stopping."
      - "I go straight past the roadhouse, there's moon enough for ten more miles."
      - "Hike, you beauties, one more hill!"
      - "I know they're tired, but the bag's due Friday and I keep them running."
      - "I'll wear the dogs down a point for the distance."
      - "Head down, hood up, on into the storm."
    do:
      - {add: 2, track: miles, of: who}
      - {add: -1, track: dogs, of: who}
    say: "{who} presses on."
  make_camp:
    about: "A character halts and builds shelter."
    examples:
      - "I make camp."
      - "Camping here."
      - "I dig into the lee of the drift and get the stove roaring."
      - "That's enough for today, tent's going up."
      - "I cut spruce boughs for a bed and tip the sled over as a windbreak."
      - "I'd better camp and get some warmth back."
    do:
      - {add: 2, track: warmth, of: who}
    say: "{who} camps."
  tend_the_team:
    about: "A character feeds and looks after her dogs."
    examples:
      - "I tend the team."
      - "Dogs eat first."
      - "I go down the line picking ice from between their toes."
      - "Half a salmon each, and the head for Juno."
      - "I rub liniment into the wheel dog's shoulder where the harness chafed."
      - "A bit of time tending the team, then."
      - "New booties all round."
    do:
      - {add: 1, track: dogs, of: who}
    say: "{who} sees to the dogs."
  break_trail:
    about: "A character goes in front to ease the way for {other}."
    examples:
      - "I break trail for {other}."
      - "{other}, drop back and run in my tracks."
      - "I strap on snowshoes and stamp out a path for {other}'s team."
      - "My turn in front, {other}."
      - "I'll do the trail breaking so {other} gets the extra die."
      - "I wade ahead of {other} through the deep stuff, packing it down."
    do:
      - {add: 1, track: miles, of: other}
    say: "{who} opens the way for {other}."
  haul_out:
    about: "A character pulls {other} out of water, snow or a crevasse."
    examples:
      - "I haul {other} out."
      - "Grab the rope, {other}!"
      - "Flat on my belly, I slide over the ice and get {other} by the hood."
      - "I dig like mad where I last saw {other}."
      - "Can I roll Strength to haul out {other}?"
      - "I hitch the whole team to the line and drag {other} up over the lip."
      - "I've got your wrist, {other}, kick."
      - "I fish {other} from the river with the tent pole."
    do:
      - {add: -1, track: warmth, of: who}
    say: "{who} rescues {other}."
