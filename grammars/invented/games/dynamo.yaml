title: Dynamo City Comics
about: "Bright, square-jawed superheroes defend their city in a comic from 1962."
tracks:
  power: {start: 4, min: 0, max: 6}
  suspicion: {start: 0, min: 0, max: 5}
moves:
  slip_away:
    about: "A character makes an excuse and leaves to change into costume."
    examples:
      - "I slip away."
      - "While they're all at the window, I'll slip away and change."
      - "I know it's more suspicion, but I've got to slip away."
      - "Gosh, Chief, I just remembered I left the iron on, back in a jiffy!"
      - "I duck into the broom closet, already loosening my tie."
      - "A giant robot? Oh dear, I feel faint, I'd better go lie down."
      - "Mumbling something about a parking meter, I head for the nearest phone booth."
      - "I spill punch on my dress on purpose and hurry off to the powder room."
    do:
      - {add: 1, track: suspicion, of: who}
    say: "{who} is suddenly elsewhere."
  splash_page:
    about: "A player describes a huge feat as a full page of art."
    examples:
      - "Splash page."
      - "Oh, this deserves a splash page."
      - "I'm spending two power on a splash page."
      - "Turn the page and it's just me, holding the whole ocean liner overhead."
      - "One giant panel, lightning everywhere, my fist going clean through the meteor."
      - "The artist draws me from below, lassoing the tornado, with KRAKOOM across the sky."
      - "Picture it edge to edge, no borders, me freezing the entire tidal wave."
      - "Two-page spread of me stopping the express train, sparks flying from my heels."
    do:
      - {add: -2, track: power, of: who}
    say: "{who} fills the page."
  catch:
    about: "A character saves {other} from a fall."
    examples:
      - "I catch {other}."
      - "Don't worry, {other}, I'll catch you."
      - "I'll burn a power to make the catch on {other}."
      - "I dive off the zeppelin and scoop up {other} a yard above the pavement."
      - "Going down, {other}? Allow me to offer you a lift."
      - "My arms stretch across the avenue and make a hammock under {other}."
      - "Just as the ledge crumbles I snag {other} by the cape."
      - "I run in circles to whip up a cushion of air beneath {other}."
    do:
      - {add: -1, track: power, of: who}
    say: "{who} catches {other}."
  quip:
    about: "A character makes a joke at a villain's expense."
    examples:
      - "I quip."
      - "Hang on, I've got a quip for this guy."
      - "I'll get a power back with a quick quip."
      - "Why the cold shoulder, Captain Glacier, was it something I thawed?"
      - "Nice helmet, Doctor, does the goldfish know you borrowed it?"
      - "Dodging the ray, I ask the Mole King if he's always this boring."
      - "Looks like you'll be doing time, Clockmaster, about twenty years of it!"
      - "I yawn between punches and tell the gorilla I've had rougher haircuts."
    do:
      - {add: 1, track: power, of: who}
    say: "{who} gets a zinger in."
  body_double:
    about: "A character impersonates {other} to protect her secret identity."
    examples:
      - "I body double for {other}."
      - "You need a body double, {other}, give me the cape."
      - "I'll knock {other}'s suspicion down by playing the double."
      - "I fly past the newsroom in {other}'s costume while she's sitting at her desk."
      - "Wearing a rubber mask, I attend the family dinner as {other}."
      - "Lend me your glasses, {other}, they'll see both of you in one room."
      - "I pad my shoulders and accept the key to the city as {other}."
      - "Doing my best {other} voice, I telephone that nosy reporter from across town."
    do:
      - {add: -2, track: suspicion, of: other}
    say: "{who} stands in for {other}."
