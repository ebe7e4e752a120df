title: Tracks Above Camp Four
about: "Mountaineering horror: a 1930s expedition finds that something is climbing behind it."
tracks:
  warmth: {start: 4, min: 0, max: 6}
  dread: {start: 0, min: 0, max: 6}
moves:
  push_on:
    about: "A climber goes higher in spite of the conditions."
    examples:
      - "I push on."
      - "Storm or no storm, I'm pushing on."
      - "I'll pay the warmth and push on to the col."
      - "I kick another step into the slope, take four breaths, and kick again."
      - "It's only six hundred feet more, and I didn't come here to turn round."
      - "Head down against the spindrift, I start up the knife edge of the ridge."
      - "I hook my axe over the cornice and drag myself onto the next ledge."
      - "Leaving the empty oxygen bottle behind, I keep climbing into the cloud."
    do:
      - {add: -1, track: warmth, of: who}
    say: "{who} gains height."
  make_camp:
    about: "A climber stops and puts up shelter."
    examples:
      - "I make camp."
      - "The light's going, so I'm making camp right here."
      - "I need warmth badly, let me get a camp up."
      - "I stamp out a platform and wrestle the tent poles into their sleeves."
      - "With a saucepan lid I hollow out a snow cave and crawl inside."
      - "This overhang will do for tonight. I'll peg the canvas and light the stove."
      - "I weigh the guy lines down with rocks and unroll the sleeping bags."
      - "Packs off, chaps, I'm building a wall of ice blocks and we're sleeping behind it."
    do:
      - {add: 2, track: warmth, of: who}
    say: "{who} gets out of the wind."
  belay:
    about: "A climber holds the rope for {other}."
    examples:
      - "I belay {other}."
      - "You're on belay, {other}, whenever you like."
      - "I'll stand here losing warmth and belay {other} across."
      - "I ram my axe in, loop the rope round it, and pay out to {other}."
      - "Go ahead, {other}, if the snow bridge goes, I've got you."
      - "Heels dug in, I take {other}'s whole weight across my shoulders."
      - "I clip to the piton and take in slack as {other} comes up the chimney."
      - "The line's round my waist, {other}, and I shan't let go whatever I hear."
    do:
      - {add: -1, track: warmth, of: who}
      - {add: -1, track: dread, of: other}
    say: "{who} has {other} on the rope."
  explain_it_away:
    about: "A climber gives {other} a harmless reason for something dreadful."
    examples:
      - "I explain it away to {other}."
      - "Before {other} panics, I'm going to explain it away."
      - "Let me take a dread off {other} by explaining that noise away."
      - "It's a bear's print, {other}. The sun melts them and they spread."
      - "I assure {other} that glaciers often sound exactly like a man screaming."
      - "Everyone sees an extra figure at this altitude, {other}, it's only thin air."
      - "I show {other} how the wind could easily have made five parallel rips."
      - "The porters simply went home early, {other}, and forgot to take their boots."
    do:
      - {add: -1, track: dread, of: other}
      - {add: 1, track: dread, of: who}
    say: "{who} almost convinces {other}."
  dread_roll:
    about: "The GM has a player roll against terror."
    examples:
      - "{who}, make a dread roll."
      - "Yeah, you saw its face. Give me a dread roll."
      - "That's a point of dread for you, {who}."
      - "Something is breathing against the canvas, {who}. Roll to keep from screaming."
      - "{who}, the rope comes up chewed through, so let's see how your nerves hold."
      - "That boulder just stood up, {who}, and I'll need two dice from you."
      - "You recognise the wedding ring in the droppings. Roll to keep your head."
      - "It calls your name in your brother's voice, {who}. Test your courage, please."
    do:
      - {add: 1, track: dread, of: who}
    say: "Fear finds {who}."
