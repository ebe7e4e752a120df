# yaml-language-server: $schema=../game.schema.json
title: The Midnight Score
about: A crew of scoundrels has one night for one job. Fill the Job clock before the Alarm clock fills.
credit: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of
  One Seven Design, developed and authored by John Harper, and licensed for our use under the
  Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).
  It is much shortened, and the wording is our own.
players: {min: 1, max: 6}

sheet:
  vice: "What is {who}'s vice?"
stats:
  insight: {about: Dice for watching and tinkering., start: 1, max: 4}
  prowess: {about: Dice for sneaking and fighting., start: 1, max: 4}
  resolve: {about: Dice for nerve and persuasion., start: 1, max: 4}
tracks:
  stress:
    about: It pays for luck. When it fills, it leaves a Trauma.
    max: 9
    full:
      say: "{who} breaks, and is out of this scene."
      do: [{draw: scars}, {set: 0, track: stress}, {add: 1, track: trauma}]
  trauma:
    max: 4
    full: "{who} is finished with this life."
  bonus: {about: Extra dice for a character's next action., max: 2}
  job:
    about: The crew's progress.
    of: table
    max: 12
    full: {do: [{end: "The prize is yours, and the crew is away over the roofs."}]}
  alarm:
    about: How near the crew is to being caught.
    of: table
    max: 8
    full: {do: [{end: "Bells, boots and lanterns. The job is lost."}]}

decks:
  scars:
    - From now on, you trust nobody.
    - From now on, you take risks for their own sake.
    - From now on, you feel nothing for anyone.
    - From now on, the dead keep you awake.
    - From now on, you cannot let a thing go.
    - From now on, you have no stomach for blood.
  bargains:
    - You leave behind something with your name on it.
    - A bystander will pay for this.
    - An old rival learns where you are.
    - You will owe a favour to somebody dreadful.
    - A friend sees what you really are.
    - Your best tool will not survive this.

moves:
  action_roll:
    about: A character tries something risky, with a die for each point of the stat that suits it.
    examples:
      - "I make an action roll with {stat}."
      - "I pick the lock on the study door, rolling {stat}."
      - "I creep along the gutter past the sentry."
      - "I'll roll {stat} to talk my way in."
      - "I go for the guard before he can shout."
      - "I try to crack the safe, that's {stat}."
      - "Okay, I bluff the butler, I say we're here about the drains."
      - "{who}, give me a {stat} roll."
    choose: {stat: [insight, prowess, resolve]}
    roll: {dice: stat + bonus, keep: highest}
    do: [{set: 0, track: bonus}]
    say: "{who} takes the risk."
    outcomes:
      6:
        say: It works.
        do: [{add: 2, track: job}, {if: sixes >= 2, add: 1, track: job, say: And better than you hoped.}]
      4-5: {say: "It works, at a cost.", do: [{add: 2, track: job}, {add: 1, track: alarm}]}
      1-3: {say: It goes wrong., do: [{add: 2, track: alarm}]}
  push_yourself:
    about: A character takes Stress for an extra die.
    examples:
      - "I push myself."
      - "I'll take two stress for an extra die."
      - "I'm pushing for this one."
      - "I dig deep and give it everything I've got."
      - "This has to work, so I push."
      - "Mark me two stress, I want another die."
      - "I ignore the pain and force myself on."
      - "Yeah, I'm going to push myself here."
    needs: [{if: bonus < 2, else: "{who} has all the extra dice that one roll can take."}]
    do: [{add: 2, track: stress}, {add: 1, track: bonus}]
    say: "{who} pushes hard."
  assist:
    about: A character takes Stress to give {other} an extra die.
    examples:
      - "I assist {other}."
      - "I'll take a stress to help {other}."
      - "I keep watch so {other} can work."
      - "Have a die from me, {other}."
      - "I start a row in the hall to cover for {other}."
      - "I'm helping {other} with this."
      - "I pass {other} my good picks and hold the light."
      - "Let me give {other} a boost over the wall."
    needs: [{if: other.bonus < 2, else: "{other} has all the extra dice that one roll can take."}]
    do: [{add: 1, track: stress}, {add: 1, track: bonus, of: other}]
    say: "{who} assists {other}."
  bargain:
    about: A character gains an extra die, and trouble that will come whatever she rolls.
    examples:
      - "I take a devil's bargain."
      - "Give me a devil's bargain."
      - "I'll take the bargain, whatever it is."
      - "I want the extra die and I don't care what it costs."
      - "Go on then, I'll make a deal with the devil."
      - "I accept the bargain."
      - "I'll take some trouble later for a die now."
      - "Fine, devil's bargain, hit me."
    needs: [{if: bonus < 2, else: "{who} has all the extra dice that one roll can take."}]
    do: [{draw: bargains}, {add: 1, track: bonus}]
    say: "{who} takes the bargain."
  resist:
    about: A character shrugs off what has just gone wrong. It costs six Stress, less her best die.
    examples:
      - "I resist that."
      - "I resist with {stat}."
      - "No way, I'm resisting that consequence."
      - "I'll make a resistance roll, {stat}."
      - "I catch the vase just before it hits the floor, I'm resisting."
      - "That doesn't happen, I'll take the stress instead."
      - "I twist aside at the last second and resist with {stat}."
      - "I'd like to resist the alarm going up."
    choose: {stat: [insight, prowess, resolve]}
    needs: [{if: alarm >= 1, else: Nothing has gone wrong yet.}]
    roll: {dice: stat, keep: highest}
    do:
      - {add: -1, track: alarm}
      - {add: 6 - roll, track: stress}
      - {if: sixes >= 2, add: -1, track: stress}
    say: "{who} resists."
  flashback:
    about: A character shows what she arranged beforehand. It costs one Stress, unless the GM says more.
    examples:
      - "I call for a flashback."
      - "Flashback: I bribed the cook on Tuesday."
      - "Luckily I hid a rope up here last night."
      - "I spend {number} stress on a flashback."
      - "Cut to yesterday, when I had the key copied."
      - "What they don't know is that I drugged the dogs hours ago."
      - "Can I flash back to getting hold of the floor plans?"
      - "That's a {number} stress flashback, I planted a friend among the guests."
    usually: {number: 1}
    do: [{add: number, track: stress}]
    say: "{who} had seen to that."
  indulge_vice:
    about: A character slips away to her vice. She sheds Stress, and the night wears on.
    examples:
      - "I indulge my vice."
      - "I need to blow off some stress, so I'm off to the card tables."
      - "I slip down to the cellar and get quietly drunk."
      - "Time for my vice."
      - "I find a dark corner and light my pipe until the shaking stops."
      - "I'm going to indulge and clear some stress."
      - "I sneak off to see my lover for an hour."
      - "I give in to the old habit."
    needs: [{if: stress >= 1, else: "{who} has no Stress to shed."}]
    roll: {dice: "min(insight, prowess, resolve)", keep: highest}
    do:
      - {if: roll > stress, add: 1, track: alarm, say: "You overdo it, and are noticed."}
      - {add: -roll, track: stress}
      - {add: 1, track: alarm}
    say: "{who} indulges."

ending:
  - {if: trauma = 4, say: "{who} never worked again."}
  - {if: job = 12, say: "{who} woke up rich."}
  - {if: alarm = 8 and stress >= 5, say: "{who} was too spent to run, and was taken."}
  - {say: "{who} got away with nothing but a story."}

ready_made:
  Vesper: {vice: cards, insight: 2, prowess: 1, resolve: 1}
  Crake: {vice: prize fights, insight: 1, prowess: 3, resolve: 0}
  Marisol: {vice: fine clothes, insight: 1, prowess: 1, resolve: 2}
  Dunstan: {vice: gin, insight: 2, prowess: 2, resolve: 0}
