title: Icebound
about: "The crew of a crushed whaler walks south over the pack ice."
tracks:
  warmth: {start: 4, min: 0, max: 6}
  meat: {start: 2, min: 0, max: 8}
  miles: {start: 0, min: 0, max: 12}
moves:
  haul:
    about: "A character drags the boat and sledges farther south."
    examples:
      - "I haul."
      - "Another day of hauling for me, then."
      - "We need Miles, so put me down to haul."
      - "I shrug into the harness and lean until the runners break free."
      - "Heave, you dogs, one more ridge and we'll be over the worst!"
      - "With the rope sawing my shoulder, I drag the whaleboat through knee-deep slush."
      - "I take the front trace and count a thousand steps before looking up."
      - "All afternoon I'm behind the stores sledge, shoving it south a yard at a time."
    do:
      - {add: 1, track: miles, of: who}
      - {add: -1, track: warmth, of: who}
    say: "{who} leans into the traces."
  hunt:
    about: "A character goes out on the floe after food."
    examples:
      - "I hunt."
      - "I'm going hunting while the light holds."
      - "We're out of Meat, I'll go and get us some."
      - "I crouch over the breathing hole with the harpoon raised, perfectly still."
      - "Those are bear tracks, so I load the rifle and follow them downwind."
      - "Keep the pot hot, lads, I'm not coming back without a seal."
      - "On my belly, I wriggle toward the walrus calf behind a scrap of sailcloth."
      - "I bait a bent nail and lie in wait for the gulls."
    do:
      - {add: 2, track: meat, of: who}
      - {add: -1, track: warmth, of: who}
    say: "{who} goes out after game."
  huddle:
    about: "A character shares her body heat with {other}."
    examples:
      - "I huddle with {other}."
      - "Come on, {other}, huddle up."
      - "{other} is down to one Warmth, so we're huddling."
      - "I crawl into the reindeer bag with {other} and pull the flap shut."
      - "Put your feet inside my shirt, {other}, this is no time for modesty."
      - "I wrap both arms around {other} and hold on until the shivering eases."
      - "Back to back, {other}, under my coat, or neither of us sees morning."
      - "I tuck {other}'s white fingers into my armpits and swear at how cold they are."
    do:
      - {add: 1, track: warmth, of: who}
      - {add: 1, track: warmth, of: other}
    say: "{who} and {other} keep each other alive."
  make_camp:
    about: "A character stops to raise a shelter and light the stove."
    examples:
      - "I make camp."
      - "That's enough for today, I'm making camp here."
      - "I'll burn a Meat and set up camp."
      - "I tip the boat over and bank snow along the windward side."
      - "In the lee of the hummock I peg the canvas and light the blubber stove."
      - "We stop here, pass me the saw and I'll cut blocks for a wall."
      - "I find a thick old floe, spread the skins and get the kettle going."
      - "Four oars and a mainsail make a roof, and I have it up before dark."
    do:
      - {add: 2, track: warmth, of: who}
      - {add: -1, track: meat, of: who}
    say: "{who} gets a shelter up."
  log:
    about: "A character writes an entry in the expedition's journal."
    examples:
      - "I log it."
      - "Let me do the log for today."
      - "I've got a log entry, everyone hush."
      - "Forty-first day, wind northerly, buried the cooper, spirits of the men tolerable."
      - "I thaw the ink against my chest and set down our position."
      - "To whoever finds this book, know that we were nine, and kept good order."
      - "With the pencil stub in my fist, I record how the last dog died."
      - "March the third, drifted back two leagues overnight, have not told the others."
    do:
      - {add: 1, track: miles, of: who}
    say: "{who} writes the day down."
