title: Up the Orinoco
about: "Rival naturalists share one canoe and too many barometers in 1800."
tracks:
  renown: {start: 0, min: 0, max: 8}
  fever: {start: 0, min: 0, max: 5}
moves:
  bag_a_specimen:
    about: "A character collects a plant or an animal."
    examples:
      - "I bag a specimen."
      - "Stop the canoe, I want to bag that specimen."
      - "One more specimen and I'm ahead on renown, so I'm bagging it."
      - "I shin up the trunk and cut the orchid loose for my press."
      - "Hold the jar steady, this spider is coming home to Berlin with me."
      - "She nets a blue butterfly as wide as a plate and pins it."
      - "I wrap my hands in silk and lift the electric eel into a barrel."
      - "Into the brandy you go, little frog, you're entirely new to science."
    do:
      - {add: 1, track: renown, of: who}
    say: "{who} adds to the collection."
  take_a_reading:
    about: "A character measures something with an instrument."
    examples:
      - "I take a reading."
      - "The clouds have parted, quick, I'm taking a reading."
      - "Fever or no fever, I'll take my noon reading."
      - "I level the sextant on a turtle shell and shoot the altitude of Canopus."
      - "Twenty-eight inches of mercury and falling, write that down, somebody."
      - "He lowers the thermometer into the black water, ignoring the crocodile."
      - "I count the swings of the magnetic needle against my pocket watch."
      - "With a knotted cord she sounds the channel and notes eleven fathoms."
    do:
      - {add: 1, track: renown, of: who}
    say: "{who} notes the figure."
  take_the_credit:
    about: "A character claims a discovery made by {other}."
    examples:
      - "I take the credit from {other}."
      - "Lovely find, {other}, I'll be taking the credit."
      - "I want that renown, so I take credit for {other}'s monkey."
      - "I scrape {other}'s initials off the label and write in my own."
      - "As I remember it, {other}, I saw the waterfall first and you held the umbrella."
      - "Her letter to the Academy describes the new palm and never mentions {other}."
      - "I copy {other}'s map by candlelight and date mine a week earlier."
      - "Your little theory will appear under my name, {other}, where people will read it."
    do:
      - {add: 1, track: renown, of: who}
      - {add: -1, track: renown, of: other}
    say: "History will remember {who} and forget {other}."
  dose:
    about: "A character gives medicine to {other}."
    examples:
      - "I dose {other}."
      - "You're yellow, {other}, I'm dosing you."
      - "Let's get that fever down, one dose for {other}."
      - "I grind the bitter bark into wine and tip it down {other}'s throat."
      - "Open wide, {other}, the missionary swears by these drops."
      - "He brews the root our pilot recommended and makes {other} finish the cup."
      - "I weigh out twenty grains of powder and stir it into {other}'s chocolate."
      - "It tastes like a burnt boot, {other}, but swallow it and the shaking will stop."
    do:
      - {add: -2, track: fever, of: other}
    say: "{other} swallows what {who} prescribes."
  bitten:
    about: "The GM tells a character that the insects have got to her."
    examples:
      - "{who}, you're bitten."
      - "Mark a fever, {who}."
      - "No net tonight? Then you get bitten, take a point."
      - "{who}, the mosquitoes find the hole in your stocking, and that'll cost you one."
      - "By dawn your hands are too swollen to write, {who}, so tick up your track."
      - "That's an hour standing in the swamp, so add one for the blackflies."
      - "Something has laid eggs under your toenail, {who}. Put it on your sheet."
      - "{who}, those ticks from yesterday have left you shivering, go up a box."
    do:
      - {add: 1, track: fever, of: who}
    say: "The river takes its toll of {who}."
