title: Outlawry
about: "Icelandic farmers pursue a feud by axe and by lawsuit around the year 1000."
tracks:
  honour: {start: 3, min: 0, max: 7}
  silver: {start: 3, min: 0, max: 8}
moves:
  goad:
    about: "A character shames {other} into taking revenge."
    examples:
      - "I goad {other}."
      - "Somebody needs to goad {other} or nothing will happen."
      - "Watch your honour, {other}, here comes a goading."
      - "I drop the dead man's bloody cloak in {other}'s lap at supper."
      - "Your brother lies unavenged, {other}, and you sit there eating curds."
      - "She serves {other} a plate of stones, since they've swallowed worse from the neighbours."
      - "Give me the axe, {other}, and you can stay home and mind my spindle."
      - "I wonder aloud what {other}'s father would have done by now."
    do:
      - {add: -1, track: honour, of: other}
    say: "{who} will not let {other} forget."
  summon:
    about: "A character brings a lawsuit against {other}."
    examples:
      - "I summon {other}."
      - "Right, I'm summoning {other} to the Althing."
      - "It's one silver to summon {other}, and worth it."
      - "I name witnesses that {other} took the whale stranded on my beach."
      - "He rides to {other}'s door and recites the charge in the proper form."
      - "You'll answer at the Law Rock, {other}, and I'll ask for three years' exile."
      - "Before nine neighbours I give notice of a suit against {other} for the burned hay."
      - "I declare, {other}, that the quarter court shall judge you for my shepherd's death."
    do:
      - {add: -1, track: silver, of: who}
      - {add: -1, track: honour, of: other}
    say: "{who} goes to law against {other}."
  settle:
    about: "A character pays compensation to {other}."
    examples:
      - "I settle with {other}."
      - "This has gone far enough, {other}, let's settle."
      - "Two silver to {other} and we call it settled."
      - "I weigh out a hundred ounces for the dead man and push it toward {other}."
      - "Name your own price for the injury, {other}, and I won't haggle."
      - "She drives twelve cows over to {other}'s farm to make up for the insult."
      - "Take the river meadow, {other}, and let that be payment for your cousin's leg."
      - "I pull off my arm ring and offer it to {other} as blood money."
    do:
      - {add: -2, track: silver, of: who}
      - {add: 2, track: silver, of: other}
    say: "{who} makes amends to {other}."
  lie_in_wait:
    about: "A character sets an ambush."
    examples:
      - "I lie in wait."
      - "He has to come home by the pass, so I'll lie in wait."
      - "There's honour in it if I lie in wait and it works."
      - "I put on my blue cloak and crouch behind the sheepfold with a spear."
      - "We hide the horses in the gully and watch the ford for his party."
      - "Keep your shields down, boys, we jump them when they reach the ice."
      - "She flattens herself on the turf roof, ready for whoever steps out first."
      - "I sit in his boat shed all night with the axe across my knees."
    do:
      - {add: 1, track: honour, of: who}
    say: "{who} waits beside the path."
  understate:
    about: "A character meets disaster with a dry remark."
    examples:
      - "I understate."
      - "Oh, I've got to understate this one."
      - "Can I get an honour for an understatement before I fall over?"
      - "I look at the spear in my belly and say the broad ones are in fashion."
      - "The roof is on fire? Well, we did complain about the damp."
      - "He studies the stump and remarks that mittens will come cheaper now."
      - "Fifteen men outside, you say. I doubt they've come about the cheese."
      - "As the ship breaks up, she observes that she has had drier journeys."
    do:
      - {add: 1, track: honour, of: who}
    say: "{who}'s words will be remembered."
  go_abroad:
    about: "A character leaves Iceland for a season or more."
    examples:
      - "I go abroad."
      - "Things are a bit hot here, I'm going abroad."
      - "I need silver, so it's a summer abroad for me."
      - "I buy a half share in a ship and sail for Norway on the next tide."
      - "Mind the farm, mother, I'm off to serve the earl of Orkney."
      - "He takes passage east and spends two winters guarding the Greek emperor."
      - "She loads her homespun aboard a Dublin trader and doesn't look back at the hills."
      - "I join Eirik's people for Greenland until the neighbours have cooled down."
    do:
      - {add: 2, track: silver, of: who}
      - {add: -1, track: honour, of: who}
    say: "{who} takes ship."
  there_was_a_man:
    about: "A player introduces a new minor character, with ancestry."
    examples:
      - "There was a man."
      - "I'd like to use there was a man and bring in a lawyer."
      - "One silver for there was a man, we need a witness."
      - "New character: Thord the Slow, son of Ketil, who farms the next valley and owes me."
      - "A woman named Hallbera now comes into the saga, and she knows some sorcery."
      - "I'm adding a foster brother, Grim, big, unlucky, descended from Irish kings."
      - "Let's say a ferryman lives there, Bersi, whose mother was my mother's cousin."
      - "Now it must be told that the priest had a daughter, called Unn the Sharp."
    do:
      - {add: -1, track: silver, of: who}
    say: "{who} brings someone into the saga."
