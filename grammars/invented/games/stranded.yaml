title: Stranded
about: Contestants on an island game show starve, plot and vote each other off for a million dollars.
tracks:
  trust: {start: 3, min: 0, max: 7}
  strength: {start: 5, min: 0, max: 6}
moves:
  ally:
    about: "A contestant promises loyalty to {other}."
    examples:
      - "I ally with {other}."
      - "You and me, {other}, final two."
      - "I swear on my kids, {other}, I will never write your name down."
      - "I offer {other} an alliance."
      - "Down at the well I hook pinkies with {other} and we agree to stick together."
      - "{other}, want to work together?"
      - "Whatever happens at the merge, {other}, I've got your back."
      - "I lock it in with {other}."
    do:
      - {add: 1, track: trust, of: who}
      - {add: 1, track: trust, of: other}
    say: "{who} makes a pact with {other}."
  vote:
    about: "A contestant casts her ballot against {other}."
    examples:
      - "I vote for {other}."
      - "My vote's {other}."
      - "I write {other} on the parchment, spelled wrong, and show it to the camera."
      - "Nothing personal, {other}, you're just too good. Enjoy the hotel."
      - "Voting {other} out."
      - "{other}'s name goes in the urn."
      - "You ate the rice, {other}, so this one's for you, I whisper, folding the paper."
    do:
      - {add: -1, track: trust, of: other}
    say: "{who} votes against {other}."
  provide:
    about: "A contestant finds food or fuel for the camp."
    examples:
      - "I provide."
      - "I go fishing."
      - "I shin up a palm and knock down coconuts for everybody."
      - "Being the provider again."
      - "I spend the morning prying snails off the rocks for the pot."
      - "I'll get firewood."
    do:
      - {add: 1, track: trust, of: who}
      - {add: 1, track: strength, of: who}
    say: "{who} provides for the camp."
  dig:
    about: "A contestant secretly searches for the hidden idol."
    examples:
      - "I dig."
      - "I go idol hunting."
      - "I say I need the bathroom and sprint to the tree from the clue."
      - "Digging under the flag while they sleep."
      - "I stick my arm into every hollow log on this beach."
      - "I look for the idol."
      - "Ten paces from the split rock, I start scooping sand with a shell."
      - "The cameraman keeps filming that one bush, so I search it."
      - "One more dig before sunrise."
    do:
      - {add: -1, track: trust, of: who}
    say: "{who} slips off to search."
  lie_low:
    about: "A contestant avoids looking like a threat."
    examples:
      - "I lie low."
      - "Under the radar for me."
      - "I do the puzzle slowly on purpose so nobody thinks I'm smart."
      - "Oh, I'm happy with whatever the group wants."
      - "While they all fight I sit in the shelter weaving a hat."
      - "Lying low today."
      - "I keep my head down."
    do:
      - {add: 1, track: trust, of: who}
    say: "{who} stays out of sight."
  play_the_idol:
    about: "A contestant uses an idol to cancel the votes against her."
    examples:
      - "I play the idol."
      - "Before you read those, I have something in my bag."
      - "Idol! None of those count."
      - "I pull the little carved turtle out of my sock and hand it to the host."
      - "I'm cashing in my immunity."
      - "I wasn't going to use this tonight, but I don't like those smiles."
    do:
      - {add: -2, track: trust, of: who}
    say: "{who} plays an idol."
  endurance_roll:
    about: "The GM makes {who} roll to last through a challenge or a hard night."
    examples:
      - "{who}, endurance roll."
      - "Roll strength, {who}."
      - "Give me an endurance roll."
      - "Hour three on the pole, {who}, and your feet are numb. Roll to stay up."
      - "It rains all night and you've had no food, so let's see some dice."
      - "{who}, test endurance or drop the bucket."
      - "The tide's over your chin, {who}, you need a six to hang on."
      - "Another roll from you, {who}, your arms are shaking."
    do:
      - {add: -1, track: strength, of: who}
    say: "{who} tries to hold on."
