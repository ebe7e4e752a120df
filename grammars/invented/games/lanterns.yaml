title: Three Nights of Lanterns
about: "Once a year the family dead come home for three nights. Players take both the living and the dead, with no GM."
tracks:
  light: {start: 3, min: 0, max: 6}
  regret: {start: 3, min: 0, max: 6}
moves:
  kindle:
    about: "A character lights a lamp to guide the dead."
    examples:
      - "I kindle."
      - "Kindling a lantern."
      - "I strike a match and hang the red one over the gate."
      - "I need more light, so I'll get another lamp going."
      - "One by one I set candles along the path from the river."
      - "I cup the wick until it catches."
    do:
      - {add: 1, track: light, of: who}
    say: "{who} lights the way."
  set_a_place:
    about: "A character lays out food for {other}."
    examples:
      - "I set a place for {other}."
      - "One more place, for {other}."
      - "I made the dumplings you liked, {other}, with too much ginger."
      - "I put a bowl and the chipped cup where {other} always sat."
      - "Sit, {other}, eat, you've come a long way."
      - "I peel a pear and leave it on the step for {other}."
      - "I pour {other} some rice wine."
    do:
      - {add: 1, track: light, of: other}
    say: "{who} serves {other}."
  haunt:
    about: "One of the dead makes herself felt in the house."
    examples:
      - "I haunt."
      - "Bit of gentle haunting."
      - "The radio turns itself to my station."
      - "I make the whole kitchen smell of my pipe tobacco."
      - "I spend a light to haunt the stairs."
      - "In the morning my slippers are back beside the bed, still warm."
      - "I drift through the wind chimes though there's no wind."
      - "I nudge my portrait straight."
    do:
      - {add: -1, track: light, of: who}
    say: "{who} stirs the house."
  catch_up:
    about: "A character tells the year's news."
    examples:
      - "I catch them up."
      - "Lots to catch up on."
      - "So, the baby's walking, the shop's sold, and the plum tree finally fruited."
      - "I kneel at the shrine and go through who's married since last summer."
      - "I give them the news."
      - "You missed a lot this year, we've got a bridge now and I passed my exams."
    do:
      - {add: 1, track: light, of: who}
    say: "{who} tells the year."
  blame:
    about: "A character holds an old wrong against {other}."
    examples:
      - "I blame {other}."
      - "It was your fault, {other}."
      - "You knew you were sick, {other}, and you never saw a doctor."
      - "I still blame {other}, so that's a regret."
      - "I tell {other} that we lost the house because of that pride."
      - "One phone call, {other}, and I'd have come, and you never made it."
      - "You left me with all of it, {other}."
    do:
      - {add: 1, track: regret, of: other}
    say: "{who} lays it at {other}'s door."
  forgive:
    about: "A character releases {other} from an old wrong."
    examples:
      - "I forgive {other}."
      - "You're forgiven, {other}."
      - "It was an icy road, {other}, it could have been anyone driving."
      - "I'm not angry any more, {other}, I looked for it and it's gone."
      - "Take a regret off, {other}."
      - "I burn the old debt note in front of {other} and say we're square."
    do:
      - {add: -2, track: regret, of: other}
    say: "{who} forgives {other}."
  own_up:
    about: "A character admits something that she has hidden."
    examples:
      - "I own up."
      - "Time I owned up to it."
      - "I wasn't stuck in traffic that night, I was sitting outside, too scared to come in."
      - "It was me who pawned the jade bracelet."
      - "I admit I never posted that letter."
      - "I tell them all that I was relieved when it ended, and I've hated myself since."
    do:
      - {add: -1, track: regret, of: who}
    say: "{who} tells the truth at last."
  flashback:
    about: "A player frames a short scene from when everyone was alive."
    examples:
      - "Flashback."
      - "I'll pay a light for a flashback."
      - "Cut to this same kitchen thirty years ago, with all of us in it."
      - "Can we see the day of the boat race?"
      - "I want a scene from before, when Grandfather still had black hair."
      - "It's the winter of the power cuts, I'm seven, and nobody has died yet."
      - "Quick flashback to the wedding."
    do:
      - {add: -1, track: light, of: who}
    say: "{who} takes us back."
  send_off:
    about: "A character floats a lantern downriver to end the visit."
    examples:
      - "I send them off."
      - "Time for the send-off."
      - "I wade in to my knees and let the paper boat go."
      - "Go on, follow the current, we'll see you next year."
      - "I float my lantern."
      - "I give it a little push from the jetty and watch till it rounds the bend."
    do:
      - {add: -2, track: light, of: who}
      - {add: -1, track: regret, of: who}
    say: "{who} gives a lantern to the river."
