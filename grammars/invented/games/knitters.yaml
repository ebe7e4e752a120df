title: Dropped Stitches
about: "A Thursday knitting circle finishes the blanket that its founder left on her needles."
tracks:
  rows: {start: 0, min: 0, max: 10}
  heart: {start: 3, min: 0, max: 6}
moves:
  knit:
    about: "A character adds to the blanket."
    examples:
      - "I knit."
      - "I'll just knit for a bit and listen."
      - "Put me down for another row."
      - "I pick up where Edna stopped and work across in the mustard wool."
      - "My needles are going like the clappers all through this conversation."
      - "I join in a ball of blue from my husband's old cardigan."
      - "Two plain, two purl, I inch along the border with my tongue out."
      - "I take my corner on the bus and get the cable panel done."
    do:
      - {add: 1, track: rows, of: who}
    say: "{who} adds a row."
  unpick:
    about: "A character undoes work, because of a mistake or because she isn't ready to finish."
    examples:
      - "I unpick."
      - "It's no good, I'm unpicking that bit."
      - "Take a row off me, I'm pulling it back."
      - "I slide the needle out and tug until a whole evening lies in crinkles."
      - "After everyone's left I quietly undo the edge, so we'll need another Thursday."
      - "There's a hole six inches down, so all of this has to come out."
      - "She'd never have stood for that tension, I'm ripping it right back."
      - "I snip the yarn and wind my entire stripe back onto the ball."
    do:
      - {add: -1, track: rows, of: who}
      - {add: 1, track: heart, of: who}
    say: "{who} pulls it back."
  gossip:
    about: "A character shares news about someone in the village."
    examples:
      - "I gossip."
      - "Ooh, I've got some gossip for you all."
      - "A little gossip would do my heart good."
      - "You didn't hear it from me, but the vicar's bought a motorbike."
      - "Guess whose van was outside number nine until six in the morning."
      - "I lower my voice and tell them why the butcher really shut."
      - "Apparently Maureen's prize sponge came straight out of a packet."
      - "Well, my niece does the doctor's feet, and she says he's getting divorced."
    do:
      - {add: 1, track: heart, of: who}
    say: "{who} has heard something."
  show_how:
    about: "A character teaches {other} something that Edna taught her."
    examples:
      - "I show {other} how."
      - "Give it here, {other}, I'll show you how it goes."
      - "I'm showing {other} how, so that's a row for them."
      - "In through the front door, {other}, round the back, and off jumps Jack."
      - "I put my hands over {other}'s and guide them through the twist."
      - "Looser, {other}, Edna always said hold it like a baby bird."
      - "I talk {other} through the chart one little symbol at a time."
      - "Watch my left thumb, {other}, that's the whole secret of turning a corner."
    do:
      - {add: 1, track: rows, of: other}
    say: "{who} passes it on to {other}."
  empty_chair:
    about: "A character speaks to Edna as if she were there."
    examples:
      - "I talk to the empty chair."
      - "I'm going to do an empty chair, if that's all right."
      - "I'll spend a heart and have a word with the chair."
      - "Oh, Edna, you might have written the pattern down, you wicked woman."
      - "I turn to her cushion and tell her the sweet peas came up."
      - "I nearly rang you on Sunday, pet, I had the receiver in my hand."
      - "Stacking the cups, I tell her I'm still cross she didn't say she was ill."
      - "Well, old girl, what do you think, have we ruined it?"
    do:
      - {add: -1, track: heart, of: who}
    say: "{who} has a word with Edna."
