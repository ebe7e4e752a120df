title: Posse
about: "Sworn-in shopkeepers chase a killer across New Mexico Territory and begin to doubt that he did it."
tracks:
  grit: {start: 3, min: 0, max: 6}
  lead: {start: 4, min: 0, max: 6}
moves:
  cut_sign:
    about: "A character looks for the fugitive's trail."
    examples:
      - "I cut sign."
      - "Hold the horses back while I cut for sign."
      - "I'll try cutting sign along the creek."
      - "I squat by the hoofprints and check for that bent shoe."
      - "These ashes are still warm, and he's dragging his left foot now."
      - "She rides a slow circle round the waterhole, eyes on the ground."
      - "I pick a tuft of grey wool off the cactus and see which way it points."
      - "He crumbles the horse dung in his fingers to judge how far behind we are."
    do:
      - {add: 1, track: grit, of: who}
    say: "{who} studies the ground."
  draw:
    about: "A character pulls a gun and fires."
    examples:
      - "I draw."
      - "If he so much as twitches... yeah, I draw."
      - "Mark off one lead, I'm drawing on the tall one."
      - "My Colt clears the holster and I put two through the cantina door."
      - "She sweeps her coat back and fires from the hip."
      - "You had your chance, mister, I say, and go for my gun."
      - "I jerk the carbine out of the scabbard and blaze away at the rimrock."
      - "Before the coin hits the dirt, he's slapped leather and pulled the trigger."
    do:
      - {add: -1, track: lead, of: who}
    say: "{who}'s gun speaks."
  stare_down:
    about: "A character makes {other} back off without violence."
    examples:
      - "I stare {other} down."
      - "I'm staring you down, {other}, roll your grit."
      - "No guns, I just want to stare down {other}."
      - "I step between {other} and the prisoner and don't blink."
      - "You'll put that rope away, {other}, or you'll have to come through me."
      - "She looks at {other} from under her hat brim until the silence gets unbearable."
      - "Go on, {other}, try it. I've buried better men before breakfast."
      - "I walk up until my nose is an inch from {other}'s and just wait."
    do:
      - {add: -1, track: grit, of: other}
    say: "{other} looks away from {who}."
  cover:
    about: "A character shoots to keep enemy heads down while {other} moves."
    examples:
      - "I cover {other}."
      - "Go, {other}, I've got you covered."
      - "I'll burn two lead covering {other}."
      - "I pepper the barn loft so {other} can make it to the trough."
      - "Run when I start shooting, {other}, and don't stop for your hat."
      - "He empties both barrels at the window while {other} crosses the corral."
      - "From the wagon I keep their rifleman ducking until {other} is up the slope."
      - "Nobody's raising his head while I have shells, {other}, so get to those horses."
    do:
      - {add: -2, track: lead, of: who}
      - {add: 1, track: grit, of: other}
    say: "{who} covers {other}."
  make_camp:
    about: "A character beds down for the night."
    examples:
      - "I make camp."
      - "Light's going, let's make camp."
      - "I need grit back, so I'm making camp right here."
      - "I hobble the mare, gather mesquite and put the beans on."
      - "That's far enough for one day, boys, unsaddle and find a soft rock."
      - "She kicks the ground for snakes and unrolls her blanket under the overhang."
      - "Boots off, saddle for a pillow, I'm settling in till sunup."
      - "He scrapes out a fire pit in the arroyo where the glow won't show overnight."
    do:
      - {add: 2, track: grit, of: who}
    say: "{who} beds down."
