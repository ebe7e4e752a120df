title: Department of Yesteryear
about: "Time-travelling civil servants mend history and try not to meet themselves."
tracks:
  paradox: {start: 0, min: 0, max: 6}
  charge: {start: 4, min: 0, max: 6}
moves:
  blend_in:
    about: "A traveller passes herself off as a native of the period."
    examples:
      - "I blend in."
      - "It's 1348, so I'll blend in by coughing."
      - "I'm keeping my paradox down and blending in with the crowd."
      - "I pull a toga off the washing line and start complaining about the Senate."
      - "Good morrow, neighbour, I am but a humble eel seller out of Ely."
      - "I hide my wristwatch, pin on a cockade, and shout whatever the Parisians are shouting."
      - "Rubbing soot on my face, I join the queue at the mill gate."
      - "Far out, man, I'm just here for the music like everybody else."
    do:
      - {add: -1, track: paradox, of: who}
    say: "{who} might have been born here."
  meddle:
    about: "A traveller alters a historical event."
    examples:
      - "I meddle."
      - "I know we're only observing, but I'm going to meddle."
      - "Give me the paradox, I'm meddling with this coronation."
      - "I lean into the archduke's car and give the driver the correct directions."
      - "Before Fleming gets back from holiday, I wash up all his dirty dishes."
      - "Caesar, old chap, stay home today, and take a look at this list of names."
      - "I hand the Titanic's lookout a really good pair of binoculars."
      - "I put out the baker's oven in Pudding Lane and tiptoe away."
    do:
      - {add: 2, track: paradox, of: who}
    say: "History shifts around {who}."
  do_over:
    about: "A player winds time back a little to roll again."
    examples:
      - "I take a do-over."
      - "Snake eyes, no thank you, do-over."
      - "I'm spending a charge to roll that again."
      - "I click the stopwatch and the vase leaps back onto its pedestal. Second attempt."
      - "That never happened. It's ten seconds ago, and hand me those dice."
      - "The arrow slides back out of my hat, and this time I'll try ducking."
      - "I wind the dial back one minute and greet the empress all over again."
      - "Everyone walks backwards, the wine unspills, and I get another throw."
    do:
      - {add: -1, track: charge, of: who}
    say: "{who} has that moment again."
  warn:
    about: "A traveller tells {other} what is going to happen to her."
    examples:
      - "I warn {other}."
      - "I've seen how this goes, so I'm warning {other}."
      - "It's worth a paradox to get a warning to {other}."
      - "I've just come from Thursday, {other}. Whatever you do, stay off that balloon."
      - "I leave {other} a letter, forty years early, saying the countess will be armed."
      - "In about nine seconds, {other}, a cannonball comes through where you're standing."
      - "I show {other} tomorrow's newspaper with the obituary circled in red."
      - "An older me stumbles from the cupboard and begs {other} not to eat the oysters."
    do:
      - {add: 1, track: paradox, of: who}
      - {add: 1, track: charge, of: other}
    say: "{who} tells {other} too much."
  write_up:
    about: "A traveller reports {other} to the Department for a breach of the rules."
    examples:
      - "I write {other} up."
      - "That's it, {other}, you're getting written up."
      - "I'm writing up {other}, which moves a paradox off my sheet."
      - "I fill in form nineteen, stating that {other} left a phone in the Cretaceous."
      - "Head office will hear that you taught Mozart the banjo, {other}. I'm sending it now."
      - "Licking my pencil, I record the exact time that {other} married a Borgia."
      - "Hello, Compliance? I wish to report {other} for betting on the Battle of Hastings."
      - "I staple the cave painting of {other} to a formal complaint and post it."
    do:
      - {add: -1, track: paradox, of: who}
      - {add: 1, track: paradox, of: other}
    say: "{who} files a report on {other}."
