title: Seven and Seven
about: The Athenian tributes are shut in the labyrinth with one ball of thread.
tracks:
  thread: {start: 6, min: 0, max: 8}
  breath: {start: 4, min: 0, max: 5}
moves:
  press_on:
    about: "A tribute goes deeper into the maze."
    examples:
      - "I press on."
      - "No use standing here, pressing on, left fork."
      - "I pay out another thread and keep going."
      - "With one hand on the wall, I take the passage that slopes down."
      - "I duck under the painted axes and into the next gallery."
      - "We haven't tried that stair, so down I go, counting steps."
      - "The middle must be where the smell's worst, and I head towards it."
      - "She squeezes through the gap and walks further into the dark."
    do:
      - {add: -1, track: thread, of: who}
    say: "{who} goes deeper."
  double_back:
    about: "A tribute returns the way she came."
    examples:
      - "I double back."
      - "Dead end, so I'm doubling back to the fountain."
      - "I'll wind some thread in and go back a room."
      - "Hand over hand, I follow the wool to the last junction."
      - "This is wrong, we've seen that dolphin already, I'm turning round."
      - "I retrace my own wet footprints as far as the bronze door."
      - "Very slowly I reverse out of the bone room the way I entered."
      - "He gives up on this corridor and returns to where we slept."
    do:
      - {add: 1, track: thread, of: who}
    say: "{who} doubles back."
  draw_it_off:
    about: "A tribute lures the Minotaur away from {other}."
    examples:
      - "I draw it off {other}."
      - "Stay down, {other}, I'll draw it off."
      - "I'll spend a breath to get it away from {other}."
      - "Hey, cow face, leave {other} alone, there's more meat on me!"
      - "I smash a jar on the far wall so it turns from {other}."
      - "Waving my red sash, I run between {other} and the horns and keep running."
      - "When it follows me, {other}, you crawl for the archway."
      - "She pelts it with knucklebones until it forgets {other} and comes for her."
    do:
      - {add: -1, track: breath, of: who}
      - {add: 1, track: breath, of: other}
    say: "{who} draws the beast from {other}."
  lose_your_way:
    about: "The GM tells a player that the maze has cost her thread and bearings."
    examples:
      - "{who}, you lose your way."
      - "On a three you've lost your way, sorry."
      - "That costs you two thread, {who}."
      - "You tug the line, {who}, and a frayed end comes sliding back to you."
      - "The door you came in by isn't there any more, so mark that off."
      - "{who}, after all that running you have no idea which tunnel was yours."
      - "The walls grind round behind you, {who}, and I'm taking your map."
      - "Every corridor looks alike now, you're properly turned around, cross off two."
    do:
      - {add: -2, track: thread, of: who}
    say: "{who} is lost."
