title: Fusion Five, Go!
about: "Teenage pilots fight a monster a week in machines that join into one giant robot."
tracks:
  spirit: {start: 2, min: 0, max: 8}
  damage: {start: 0, min: 0, max: 6}
moves:
  combine:
    about: "A pilot joins her machine to that of {other}."
    examples:
      - "I combine with {other}."
      - "{other}, let's combine!"
      - "My jet folds in half and locks onto {other}'s shoulder."
      - "Docking with {other}."
      - "You be the legs, {other}, I'll be the rest!"
      - "Lightning arcs between us as my tiger and {other}'s crane become one machine."
      - "One spirit to link up with {other}."
      - "Couplings open, {other}, I'm coming in!"
    do:
      - {add: -1, track: spirit, of: who}
      - {add: 2, track: spirit, of: other}
    say: "{who} and {other} combine."
  finisher:
    about: "A pilot shouts the name of her final attack."
    examples:
      - "Finisher!"
      - "I use my finisher."
      - "Blazing Comet Drill, maximum!"
      - "I draw the sun sword, trace a circle, and turn my back on the explosion."
      - "Four spirit, I'm ending this."
      - "Take this, monster, Thousand Thunder Rocket Punch!"
      - "The chest plate opens and I scream the cannon's name until my voice cracks."
      - "Galaxy Cutter!"
      - "Cue the stock footage, it's the big beam."
      - "I go for the finishing move."
    do:
      - {add: -4, track: spirit, of: who}
    say: "{who} lets it loose."
  montage:
    about: "A player describes training in a few quick shots."
    examples:
      - "Montage."
      - "I need a training montage."
      - "Music starts, and it's me running up temple steps, falling, running again."
      - "Quick cuts: push-ups, waterfall, simulator, sunrise."
      - "I montage for spirit."
      - "Three weeks go by in thirty seconds of me dragging tyres along a beach."
    do:
      - {add: 2, track: spirit, of: who}
    say: "{who} trains."
  snap_out_of_it:
    about: "A pilot shakes {other} out of despair."
    examples:
      - "Snap out of it, {other}!"
      - "I snap {other} out of it."
      - "Get in the robot, {other}, we can't do this without you."
      - "I grab {other} by the collar and yell about friendship."
      - "Is this what your brother would have wanted, {other}?"
      - "Pep talk for {other}."
      - "My face pops up on {other}'s screen, shouting that the real {other} never quits."
    do:
      - {add: 2, track: spirit, of: other}
    say: "{who} gets through to {other}."
  get_back_up:
    about: "A pilot rises after a crushing hit."
    examples:
      - "I get back up."
      - "Not yet. Not like this."
      - "One arm gone, sparks everywhere, I push myself out of the stadium rubble."
      - "I take the damage and stand."
      - "The robot's eyes flicker back on."
      - "Getting back up, obviously."
      - "Using a radio mast as a crutch, I drag us upright one more time."
      - "I wipe my lip and climb out of the crater."
      - "Is that all you've got? I'm still on my feet!"
    do:
      - {add: 1, track: damage, of: who}
      - {add: 2, track: spirit, of: who}
    say: "{who} rises again."
