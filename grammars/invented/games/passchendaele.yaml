title: Passchendaele
about: "One infantry section tries to last six days in the line in the autumn of 1917."
tracks:
  nerve: {start: 4, min: 0, max: 6}
  luck: {start: 3, min: 0, max: 5}
moves:
  over_the_top:
    about: "A character leaves the trench to attack."
    examples:
      - "I go over the top."
      - "There's the whistle. Over the top, then."
      - "Two nerve left and I'm still going over the top."
      - "I climb the ladder with my bayonet fixed and start walking behind the barrage."
      - "Come on, Three Section, up and at them, keep your spacing!"
      - "He kisses the photograph, scrambles across the parapet and heads for the pillbox."
      - "I haul myself out of the trench and flounder toward the gap in their wire."
      - "Zero hour, and I'm out into the open with a bomb in each hand."
    do:
      - {add: -1, track: nerve, of: who}
    say: "{who} goes forward."
  take_cover:
    about: "A character gets out of the way of fire."
    examples:
      - "I take cover."
      - "Taking cover, obviously."
      - "I'm not wasting luck on this, I take cover."
      - "I dive into the nearest crater and pull my helmet down over my ears."
      - "At the first whine he's flat in the slime behind a dead mule."
      - "I tumble down the dugout steps just ahead of the next salvo."
      - "Whizzbang! I squeeze under the wrecked tank and make myself very small."
      - "I curl up against the sandbags until the machine gun swings away."
    do:
      - {add: 1, track: luck, of: who}
    say: "{who} gets down."
  brew_up:
    about: "A character makes tea."
    examples:
      - "I brew up."
      - "Quiet for once, so I'll brew up."
      - "My nerve's shot, I'm brewing up."
      - "I get a candle stub going under the mess tin and shake in the last leaves."
      - "Tea in two minutes, lads, tastes of petrol but it's hot."
      - "He shaves a duckboard into splinters so the kettle boils without smoke."
      - "I stir condensed milk into the dixie with my bayonet and fill my mug."
      - "Nothing's so bad with a cuppa, I say, and light the little stove."
    do:
      - {add: 1, track: nerve, of: who}
    say: "{who} gets the kettle on."
  grouse:
    about: "A character relieves his feelings by complaining about the army."
    examples:
      - "I grouse."
      - "I'm going to have a good grouse about the rations."
      - "Does grousing get me nerve back? Because I've got plenty to say."
      - "Plum and apple again! Who's eating all the strawberry, the bloody general?"
      - "I curse the staff, the rain and the man who designed these boots."
      - "Four days' rest, they said, and we spent it carrying railway sleepers."
      - "He mutters for an hour about how the cavalry always get dry billets."
      - "Home by Christmas, my foot, they never told us which Christmas."
    do:
      - {add: 1, track: nerve, of: who}
    say: "{who} has his moan."
  steady:
    about: "A character calms {other}, who is close to breaking."
    examples:
      - "I steady {other}."
      - "Steady, {other}, steady now."
      - "{other} is out of nerve, so I'll steady him."
      - "I take {other} by both shoulders and make him breathe along with me."
      - "Look at me, {other}, never mind the guns, tell me the Villa forward line."
      - "He lights a Woodbine and fits it between {other}'s shaking fingers."
      - "You never hear the one that gets you, {other}, and you heard that one fine."
      - "I ease the rifle out of {other}'s hands and talk softly about fishing."
    do:
      - {add: 1, track: nerve, of: other}
    say: "{who} holds {other} together."
  bring_in:
    about: "A character fetches the wounded {other} from no man's land."
    examples:
      - "I bring {other} in."
      - "Soon as it's dark I'm bringing {other} in."
      - "I'll risk my luck to bring in {other}."
      - "I crawl out toward the groaning and roll {other} onto a groundsheet."
      - "Arms round my neck, {other}, it's only sixty yards to our trench."
      - "He cuts {other} off the wire and staggers home with him between flares."
      - "I hold out my rifle butt and pull {other} from the mud, then drag him back."
      - "Keep calling, {other}, I'm coming out to you with the stretcher."
    do:
      - {add: -1, track: luck, of: who}
      - {add: 1, track: luck, of: other}
    say: "{who} goes out for {other}."
  near_miss:
    about: "A player spends luck to reroll."
    examples:
      - "Near miss."
      - "No, no, that's a near miss, give me the dice."
      - "Spending a luck to make it a near miss."
      - "I'm rerolling that, the bullet hits the tobacco tin in my pocket."
      - "Let's say that shell was a dud and I'll throw again."
      - "Double ones? Not today, here's my token, second try."
      - "He bent to tie his puttee at just that moment, so I roll over."
      - "That one didn't have my number on it, I want a fresh roll."
    do:
      - {add: -1, track: luck, of: who}
    say: "It misses {who} by an inch."
  wind_up:
    about: "The GM calls on a character to test his nerve."
    examples:
      - "{who}, wind up check."
      - "Let's see if you've got the wind up, {who}."
      - "Give me a nerve roll."
      - "{who}, it's the ninth hour of shelling, roll to keep from screaming."
      - "You recognise the face in the water, {who}. Two dice, please."
      - "The gas rattle goes and your mask strap snaps, so test for panic."
      - "{who}, the roof beam is cracking above you, make a fear check."
      - "You're alone in the listening post and something coughs. Roll to stay put, {who}."
    do:
      - {add: -1, track: nerve, of: who}
    say: "Fear gets hold of {who}."
