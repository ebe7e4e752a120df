title: The Last Waltz of the Season
about: "Regency hopefuls have one ball left in which to marry well or be talked about for ever."
tracks:
  reputation: {start: 4, min: 0, max: 7}
  ardour: {start: 1, min: 0, max: 5}
moves:
  ask_to_dance:
    about: "A character invites {other} onto the floor."
    examples:
      - "I ask {other} to dance."
      - "Oh, go on then, I'm asking {other} to dance before the vicar does."
      - "Two glasses of punch in, I finally ask {other} for a dance."
      - "Might I have the honour of the next quadrille, {other}, if you are not engaged?"
      - "I pencil my name on {other}'s card, twice, right beside the supper set."
      - "The fiddles strike up and I bow to {other} with one gloved hand held out."
      - "They are a couple short at the bottom, {other}. Shall we rescue them?"
      - "I cannot promise your toes will survive, {other}, but do stand up with me."
    do:
      - {add: 1, track: ardour, of: who}
      - {add: 1, track: ardour, of: other}
    say: "{who} leads {other} to the floor."
  cut:
    about: "A character publicly refuses to acknowledge {other}."
    examples:
      - "I cut {other}."
      - "After that letter? I'm cutting {other} dead, in front of everybody."
      - "This should dent a reputation: {other} gets the cut direct."
      - "I look straight through {other} and remark to my aunt upon the wallpaper."
      - "You are mistaken, {other}. I do not believe we have ever been introduced."
      - "When {other} offers a hand, I leave it hanging until the whole room has noticed."
      - "I raise my quizzing glass, inspect {other} from head to foot, and turn my back."
      - "As soon as {other} joins our whist table, I lay down my cards and leave."
    do:
      - {add: -1, track: reputation, of: other}
    say: "{who} does not know {other}."
  swoon:
    about: "A character faints, or seems to, at a useful moment."
    examples:
      - "I swoon."
      - "There's no good answer to that, so I'm just going to swoon."
      - "Is there a sofa handy? Good, swooning now."
      - "My eyelids flutter and I slide down the pillar in a heap of muslin."
      - "Oh, the heat, the candles, everything is going dark, somebody catch me!"
      - "At the word bankruptcy I drop my teacup and follow it to the carpet."
      - "I check that the colonel is directly behind me, then let my knees go."
      - "Mama, your smelling salts, quickly, I cannot stay upright another instant."
    do:
      - {add: -1, track: ardour, of: who}
    say: "{who} sinks gracefully."
  take_the_air:
    about: "A character slips outdoors without a chaperone."
    examples:
      - "I take the air."
      - "I think I'll take the air, and no, my aunt isn't coming."
      - "Hang my reputation, I'm off to take some air on the terrace."
      - "While the dowager dozes, I slip through the French windows into the dark."
      - "I leave my shawl on the chair and wander alone towards the yew maze."
      - "Pray don't get up, I only wish to see the fountain by moonlight."
      - "I creep down the servants' stair and cross the wet lawn in satin slippers."
      - "Losing my governess in the supper crush, I make for the rose garden."
    do:
      - {add: -1, track: reputation, of: who}
      - {add: 1, track: ardour, of: who}
    say: "{who} is missed from the ballroom."
  exhibit:
    about: "A character displays an accomplishment to the company."
    examples:
      - "I exhibit."
      - "The other young ladies have had their turn, so I'll exhibit."
      - "I need some reputation back, time to exhibit at the harp."
      - "I sit down at the pianoforte and play the Clementi entirely from memory."
      - "Well, if you all insist, I do have one little Italian aria prepared."
      - "I pass my watercolours of Tintern Abbey around the drawing room, blushing on purpose."
      - "Standing by the mantelpiece, I recite forty lines of Cowper with tremendous feeling."
      - "I answer the ambassador in flawless French, loudly enough for the duchess to hear."
    do:
      - {add: 1, track: reputation, of: who}
    say: "{who} delights the company."
