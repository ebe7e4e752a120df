title: Epoch Patrol
about: "Agents of a time bureau chase smugglers through history and try to leave it as they found it."
tracks:
  charge: {start: 5, min: 0, max: 6}
  drift: {start: 0, min: 0, max: 6}
moves:
  hop:
    about: "An agent travels to another date."
    examples:
      - "I hop."
      - "I'm hopping back a week to see how this started."
      - "One charge, and I hop to 1888."
      - "I twist the dial to the morning before the eruption and press the crown."
      - "Meet me in Constantinople, six hundred years ago, by the fish market."
      - "There's a smell of ozone and I'm standing in the same field, in the Bronze Age."
      - "I leap off the gallows and land in the following Thursday."
      - "Coordinates set for the night of the coronation, here I go."
    do:
      - {add: -1, track: charge, of: who}
    say: "{who} leaves the present."
  blend_in:
    about: "An agent passes for a local."
    examples:
      - "I blend in."
      - "Let me try blending in with the pilgrims."
      - "I'll lose a drift if I blend in, yes?"
      - "I rub mud on my teeth and fall in behind the ox cart."
      - "Good morrow, sir, I am but a wool merchant lately come from Ghent."
      - "In a borrowed toga I complain loudly about grain prices like everyone else."
      - "I hide my watch under a lace cuff and join the minuet."
      - "Flat cap on, lunch pail in hand, I clock in with the other riveters."
    do:
      - {add: -1, track: drift, of: who}
    say: "{who} passes for a local."
  left_it_earlier:
    about: "An agent finds an object that she will later go back and plant."
    examples:
      - "I left it earlier."
      - "Good thing I left a rope here earlier, or will have."
      - "Spending a charge on the old left-it-earlier trick."
      - "I reach under the pew and find the key I'll tape there next week."
      - "Note to self, come back and hide a sword in this barrel. And look!"
      - "Behind the loose brick is the antidote, labelled in my own handwriting."
      - "Tomorrow I'll arrange for a horse to be waiting here yesterday, and there it is."
      - "Future me has thoughtfully buried dry matches right under this tree."
    do:
      - {add: -1, track: charge, of: who}
      - {add: 1, track: drift, of: who}
    say: "{who} finds just what she needs."
  anchor:
    about: "An agent keeps {other} from fading out of history."
    examples:
      - "I anchor {other}."
      - "Hold on, {other}, I'm anchoring you."
      - "My charge, to bring {other}'s drift down."
      - "I grab {other}'s transparent wrist and lock our two watches together."
      - "You were born, {other}, I've seen the certificate, now stay solid."
      - "I carve {other}'s name in the cathedral wall so history has to keep it."
      - "As {other} flickers, I widen my stasis field around us both."
      - "I clip a tether to {other}'s belt and pin the far end to this minute."
    do:
      - {add: -1, track: charge, of: who}
      - {add: -2, track: drift, of: other}
    say: "{who} anchors {other}."
  rewind:
    about: "An agent undoes the last thing that {other} did."
    examples:
      - "I rewind {other}."
      - "Nope, rewinding {other} ten seconds."
      - "Two charge to give {other} a rewind."
      - "I point my watch at {other} and the bullet slides back into the pistol."
      - "Let's try that again, {other}, and this time don't mention the war."
      - "The vase flies up off the floor into {other}'s hands as I spin the bezel."
      - "I run {other} backwards out of the throne room, to before the insult."
      - "You're getting the last half minute back, {other}, please duck this time."
    do:
      - {add: -2, track: charge, of: who}
    say: "{who} rewinds {other}."
  butterfly:
    about: "The GM has a player roll for what her action changed."
    examples:
      - "Butterfly roll, {who}."
      - "Oh, that's a butterfly, go on and roll it."
      - "{who}, roll plus Drift for me."
      - "You just taught a Viking about penicillin, {who}, let's see what that does."
      - "That peasant was somebody's ancestor, so I'll need two dice from you."
      - "{who}, you left your phone in 1740, roll for the consequences."
      - "Throw me a d20, {who}, and we'll find out if France still exists."
      - "Since the duke has now missed his boat, give me a roll for the ripples."
    do:
      - {add: 1, track: drift, of: who}
    say: "{who} has changed something."
  check_in:
    about: "An agent contacts the bureau."
    examples:
      - "I check in."
      - "We're overdue, I'd better check in with the bureau."
      - "I'll check in and ask for more charge."
      - "I place a coded notice in the Times for headquarters to read in three centuries."
      - "Control, this is Agent Nine in Thebes, suspect sighted, requesting instructions."
      - "Inside the confessional I flip open my compact and raise the duty officer."
      - "I press my status report into a clay tablet and bury it at the drop."
      - "Hello, head office? We're all alive, but the Armada's early."
    do:
      - {add: 2, track: charge, of: who}
    say: "{who} reaches the bureau."
