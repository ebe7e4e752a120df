title: Palenque
about: "People who have freed themselves defend a hidden town in the hills behind Cartagena in the 1600s."
tracks:
  harvest: {start: 3, min: 0, max: 8}
  alarm: {start: 0, min: 0, max: 6}
moves:
  plant:
    about: "A character works the town's hidden fields."
    examples:
      - "I plant."
      - "The rains are here, so I'm planting."
      - "We need harvest more than muskets, I'll plant."
      - "I shake the rice seed out of my braids and press it into the mud."
      - "He clears a patch behind the ridge and sets cassava cuttings in rows."
      - "This is the first ground I ever sowed for myself, and it's getting yams."
      - "With a pointed stick I drop maize and beans into every hole along the slope."
      - "She tucks plantain suckers among the wild trees where no patrol would notice."
    do:
      - {add: 2, track: harvest, of: who}
    say: "{who} puts seed in free ground."
  drum:
    about: "A character sends a message across the hills by drum."
    examples:
      - "I drum."
      - "I'll drum a warning to the other villages."
      - "It raises the alarm track, I know, but I'm drumming."
      - "I straddle the big hollow log and beat out soldiers, forty, east road."
      - "Her palms tell the next valley that the children are safe."
      - "Tighten the skin for me, they need to hear this as far as the swamp."
      - "I pound the rhythm that calls every hunter home before dark."
      - "He answers the far ridge with three slow strokes, meaning we will come."
    do:
      - {add: 1, track: alarm, of: who}
    say: "The hills carry {who}'s message."
  false_trail:
    about: "A character misleads the militia."
    examples:
      - "I lay a false trail."
      - "Give me an hour and they'll have a false trail to follow."
      - "Alarm's too high, false trail toward the river."
      - "I walk backwards through the mud so my prints lead away from town."
      - "She drags her shirt into the mangroves to draw the dogs off."
      - "We cut a fine wide path that ends at the edge of a cliff."
      - "I light cooking fires on the wrong mountain and leave a rooster tied there."
      - "He snaps twigs and drops beads all the way down to the caiman pool."
    do:
      - {add: -2, track: alarm, of: who}
    say: "{who} sends them the wrong way."
  teach:
    about: "A character passes a skill or a memory to {other}."
    examples:
      - "I teach {other}."
      - "Sit down, {other}, I'm going to teach you something."
      - "I'll use the evening teaching {other}, they can have the harvest."
      - "I guide {other}'s hands on the bellows, the way my father worked iron in Kongo."
      - "This leaf stops bleeding, {other}, and that one stops hearts, so look closely."
      - "She has {other} repeat the old burial song until every word is right."
      - "Powder first, {other}, then the wad, then the ball. Now you try."
      - "I show {other} how to tell the safe stepping stones from the staked pits."
    do:
      - {add: 1, track: harvest, of: other}
    say: "{other} learns from {who}."
  name_terms:
    about: "A character negotiates with the governor's envoy."
    examples:
      - "I name terms."
      - "They've sent a priest to talk, so I'll name our terms."
      - "I give up one harvest to host him, and I name terms."
      - "Our land, our own captain, and freedom in writing. Then the roads will be safe."
      - "I meet the envoy at the ford and tell him what peace will cost."
      - "Tell your governor we'll return his cannon when he returns our wives."
      - "She strikes out the clause about surrendering newcomers and slides the paper back."
      - "He offers a year's truce, provided no Spaniard crosses the canal armed."
    do:
      - {add: -1, track: harvest, of: who}
      - {add: -1, track: alarm, of: who}
    say: "{who} speaks for the town."
