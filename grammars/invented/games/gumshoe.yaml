title: Forty a Day Plus Expenses
about: "Partners in a failing detective agency work one rotten case in a rainy port."
tracks:
  leads: {start: 0, min: 0, max: 8}
  bruises: {start: 0, min: 0, max: 5}
moves:
  tail:
    about: "A character follows a suspect without being seen."
    examples:
      - "I tail him."
      - "I'll put a tail on the widow myself."
      - "Let's see where he goes, I'm tailing the chauffeur."
      - "I stay three cars behind the Packard with my headlights off."
      - "Driver, keep that green coupe in sight and there's five bucks in it."
      - "She leaves the hotel, and I give her half a block before I start walking."
      - "I board the same streetcar and watch him over the racing form."
      - "Hat down, I drift after the bookkeeper through the fish market, doorway to doorway."
    do:
      - {add: 1, track: leads, of: who}
    say: "{who} follows at a distance."
  lean_on:
    about: "A character frightens a witness into talking."
    examples:
      - "I lean on him."
      - "I'm gonna lean on the desk clerk a little."
      - "She knows something, so I start leaning on her."
      - "Nice piano hands, Eddie, it'd be a shame if this lid came down."
      - "I lift the little bookie by his lapels and ask about Tuesday again."
      - "You can tell me now, or I can tell your parole officer at nine."
      - "I lock the door, take off my wristwatch, and let him think about that."
      - "Give me the room number, pal, or you're leaving by the window."
    do:
      - {add: 2, track: leads, of: who}
      - {add: 1, track: bruises, of: who}
    say: "{who} puts the squeeze on."
  voiceover:
    about: "A player speaks her detective's weary thoughts to the audience."
    examples:
      - "Voiceover."
      - "Cue the saxophone, I'm doing a voiceover."
      - "Hang on, this calls for some voiceover."
      - "It had rained for nine days and the city still wasn't clean."
      - "She had a smile like a pawn ticket, and I knew I'd never redeem it."
      - "I should have walked away right then, but the rent had other ideas."
      - "Three in the morning is when a man's mistakes come round to collect."
      - "Everybody in this town was for sale, and I was the one marked down."
    do:
      - {add: -1, track: bruises, of: who}
    say: "{who} tells it to the rain."
  patch_up:
    about: "A character tends the injuries of {other}."
    examples:
      - "I patch up {other}."
      - "Sit down, {other}, let me patch you up."
      - "I'll take a Bruise off {other} back at the office."
      - "I pour rye over the cut and stitch {other}'s eyebrow with button thread."
      - "Hold this steak on your eye, {other}, it was going to be my supper."
      - "I tape {other}'s ribs tight under the desk lamp, none too gently."
      - "On three I'm setting that nose, {other}, so hang on to the radiator."
      - "With eyebrow tweezers I pick the windshield out of {other}'s scalp."
    do:
      - {add: -2, track: bruises, of: other}
    say: "{who} puts {other} back together."
  hold_out:
    about: "A character keeps a piece of evidence from her partner {other}."
    examples:
      - "I hold out on {other}."
      - "Yeah, I'm holding out on {other} about the key."
      - "That Lead stays with me, {other}, I'm holding out."
      - "I palm the matchbook before {other} turns around from the body."
      - "No, {other}, the drawer was empty, I say, with the letters in my coat."
      - "I tell {other} the whole story except whose lipstick was on the glass."
      - "Before handing {other} the envelope, I take out the one photograph that matters."
      - "Wrong number, {other}, go back to sleep, and I pocket the address I just wrote down."
    do:
      - {add: 1, track: leads, of: who}
      - {add: -1, track: leads, of: other}
    say: "{who} keeps {other} in the dark."
