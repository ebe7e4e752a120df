title: Fledglings
about: "Teenage sidekicks have to look after the city when all of their mentors vanish."
tracks:
  confidence: {start: 2, min: 0, max: 6}
  trouble: {start: 0, min: 0, max: 5}
moves:
  sneak_out:
    about: "A sidekick gets away from home or school."
    examples:
      - "I sneak out."
      - "Soon as Mom's asleep I'm sneaking out."
      - "I'm already in trouble, might as well sneak out."
      - "I stuff pillows under the blanket and slide down the drainpipe."
      - "I get a hall pass in chemistry and just keep walking."
      - "Shoes in my hand, I float over the squeaky stair and out the back."
      - "With the shower left running, I squeeze through the bathroom window."
      - "During the second hymn I shrink and leave by the church's mail slot."
    do:
      - {add: 1, track: trouble, of: who}
    say: "{who} gets out unseen."
  wing_it:
    about: "A sidekick tries something that she was never trained for."
    examples:
      - "I wing it."
      - "No plan, just winging it."
      - "I'll bet a confidence and wing it."
      - "I've watched him fly this jet a hundred times, how hard can it be?"
      - "I grab a random capsule from her belt and throw it, hoping for smoke."
      - "We hadn't got to bombs yet, so I'm going with the blue wire."
      - "I've never teleported a whole bus before, but I grab the bumper and try."
      - "Making it up as I go, I stroll out to negotiate with the sea king."
    do:
      - {add: -1, track: confidence, of: who}
    say: "{who} improvises."
  unmask:
    about: "A sidekick shows {other} who she really is."
    examples:
      - "I unmask for {other}."
      - "I think this is where I unmask in front of {other}."
      - "I've got the confidence, I'm telling {other} my real name."
      - "On the water tower I peel off the domino and let {other} look."
      - "It's me, {other}, I sit behind you in geography."
      - "I switch off the voice changer and say hello to {other} as myself."
      - "Without a word I hand {other} my student card and push back my hood."
      - "You should know who you're trusting, {other}, so here, helmet's off."
    do:
      - {add: 1, track: confidence, of: who}
      - {add: 1, track: confidence, of: other}
    say: "{who} unmasks for {other}."
  lash_out:
    about: "A sidekick says something cruel to {other}."
    examples:
      - "I lash out at {other}."
      - "I'm scared, so I end up lashing out at {other}."
      - "This is going to cost {other} some confidence."
      - "He only picked you because he felt sorry for you, {other}."
      - "I round on {other} and say we'd have won with one fewer."
      - "Nobody made you leader, {other}, you're a mascot with a stick."
      - "In front of everyone I call {other} the reason they're all missing."
      - "Go home, {other}, you don't even have real powers."
    do:
      - {add: -2, track: confidence, of: other}
    say: "{who} hurts {other}."
  take_up_the_mantle:
    about: "A sidekick assumes her mentor's name or gear."
    examples:
      - "I take up the mantle."
      - "Okay. It's time I took up the mantle."
      - "Whatever trouble it brings, the mantle's mine."
      - "I open the glass case and put on her cape, though it drags."
      - "You're looking for Nighthawk? As of tonight, that's me."
      - "I close my hand round his hammer, and this time it lifts."
      - "When the commissioner's red phone rings, I answer with my mentor's name."
      - "I unpick the word Kid from my jacket and sew the big star there."
    do:
      - {add: 3, track: confidence, of: who}
      - {add: 1, track: trouble, of: who}
    say: "{who} takes up the mantle."
