title: Nights on Willow Ward
about: "Night nurses at a hospice notice a visitor who comes for the patients too early."
tracks:
  calm: {start: 4, min: 0, max: 6}
  noticed: {start: 0, min: 0, max: 5}
moves:
  rounds:
    about: "A character walks the ward and checks the rooms."
    examples:
      - "I do my rounds."
      - "Two o'clock, time for rounds."
      - "I'll take this set of rounds, you finish your toast."
      - "Penlight in hand, I go door to door listening for breathing."
      - "I work down the east corridor, counting heads and checking every window latch."
      - "Only me, Mr Okafor, just looking in on everyone, go back to sleep."
      - "I push the drugs trolley from room one to room twelve, peeking behind each curtain."
      - "Clipboard under my arm, I set off to tick every bed, even the empty one."
    do:
      - {add: 1, track: noticed, of: who}
    say: "{who} walks the ward."
  keep_vigil:
    about: "A character stays at a bedside so that the patient is not alone."
    examples:
      - "I keep vigil."
      - "I'm keeping vigil in room six tonight."
      - "It'll cost me Calm, but I'll do the vigil."
      - "I pull the chair up close, take Edith's hand, and stay there."
      - "I'm not going anywhere, love, I'll be right beside you till it's light."
      - "Sitting between his bed and the door, I read him the cricket scores all night."
      - "I moisten her lips with the sponge and settle in for however long it takes."
      - "My pager goes, and I switch it off and remain by the old man's pillow."
    do:
      - {add: -1, track: calm, of: who}
    say: "{who} stays by the bed."
  turn_away:
    about: "A character refuses the visitor entry."
    examples:
      - "I turn it away."
      - "I'm turning the thing away at the door."
      - "I don't care if I get Noticed, I turn him away."
      - "Visiting hours ended at eight, sir, and you are not family."
      - "I plant myself in the doorway, fold my arms, and shake my head."
      - "She has until spring, it's in her notes, so you can just leave."
      - "I close the visitors' book on its long grey fingers and point at the exit."
      - "Pressing the intercom, I tell whatever's in the car park that it can't come in."
    do:
      - {add: 2, track: noticed, of: who}
      - {add: -1, track: calm, of: who}
    say: "{who} bars the way."
  tea:
    about: "A character makes a hot drink for {other} and sits with them."
    examples:
      - "I make {other} tea."
      - "Tea, {other}? You look like you need it."
      - "Tea break with {other}, to get their Calm up."
      - "I put the kettle on and steer {other} into the comfy chair."
      - "Three sugars, {other}, don't argue, get it down you while it's hot."
      - "I wrap {other}'s shaking hands round my own mug and open the good biscuits."
      - "Five minutes in the kitchen, {other}, there's a pot brewing and the bells can wait."
      - "Without a word I bring {other} a cocoa and sit on the stairs too."
    do:
      - {add: 2, track: calm, of: other}
    say: "{who} puts the kettle on for {other}."
  explain_away:
    about: "A character gives an ordinary reason for something dreadful."
    examples:
      - "I explain it away."
      - "Nope, explaining that one away."
      - "I need the Calm, so I'll explain away the footprints."
      - "It's an old building, the pipes always sound a bit like whispering."
      - "I write faulty call button in the maintenance book and underline it twice."
      - "Morphine makes people see tall men, they just all happened to see the same one."
      - "I tell myself that was a dressing gown on a hook, and gowns do sway."
      - "Frost on the inside of a door is simply poor insulation, isn't it?"
    do:
      - {add: 1, track: calm, of: who}
    say: "{who} finds a sensible reason."
