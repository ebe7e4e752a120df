title: Infestation
about: "Tenants of a cheap tower block share the walls with something that is learning to be them."
tracks:
  itch: {start: 0, min: 0, max: 6}
  trust: {start: 3, min: 0, max: 6}
moves:
  spray:
    about: "A character attacks the things with poison."
    examples:
      - "I spray."
      - "I'm spraying the whole bathroom, top to bottom."
      - "Itch is getting high, out comes the spray."
      - "I jam the nozzle into the plug socket and empty the can."
      - "Wet towel over my face, I set off three foggers in the laundry room."
      - "Drink up, you little horrors, I say, tipping the bleach down the drain."
      - "I pump the garden stuff along the skirting until the wallpaper stops rippling."
      - "The mattress splits open and I give it both aerosols, point blank."
    do:
      - {add: -1, track: itch, of: who}
    say: "{who} lays down poison."
  complain:
    about: "A character demands that the landlord or the council act."
    examples:
      - "I complain."
      - "I'm putting in another complaint."
      - "Let me go down and complain to the caretaker."
      - "This is flat nine again, my ceiling is breathing, and I want somebody out today."
      - "I slap a jar of them on the letting agent's desk and ask for her manager."
      - "Dear sirs, further to my six previous letters, the holes now have teeth."
      - "After an hour on hold, I give environmental health a piece of my mind."
      - "Not a penny more rent, Mr Voss, until you deal with what's in that lift shaft."
    do:
      - {add: 1, track: trust, of: who}
    say: "{who} lodges a complaint."
  check_over:
    about: "A character inspects {other} for signs of the things."
    examples:
      - "I check {other} over."
      - "Nobody comes in without a check over, {other}."
      - "I want to know {other}'s Itch, I'm checking them over."
      - "Roll up your sleeves, {other}, both of them, right to the shoulder."
      - "I pull down {other}'s eyelid and watch for anything moving away from the light."
      - "With a nit comb and a bike lamp I go through {other}'s hair."
      - "Open wide, {other}, and lift your tongue, I thought I saw a leg."
      - "I lay my ear against {other}'s back and listen for rustling."
    do:
      - {add: 1, track: trust, of: other}
    say: "{who} inspects {other}."
  shut_out:
    about: "A character refuses {other} shelter."
    examples:
      - "I shut {other} out."
      - "I hate this, but I'm shutting {other} out."
      - "No Trust left, {other}, you're shut out."
      - "I put the chain on and tell {other} to try another floor."
      - "You sound just like {other}, you really do, but this door stays closed."
      - "While {other} hammers outside, I tape over the letterbox."
      - "I see {other} running for the lift and hold down the close button."
      - "Sleep on the landing, {other}, I've got kids in here and you were scratching."
    do:
      - {add: -1, track: trust, of: who}
      - {add: 1, track: itch, of: other}
    say: "{who} leaves {other} outside."
  mark_itch:
    about: "The GM tells a player that the things have got onto her character."
    examples:
      - "{who}, mark Itch."
      - "That's a point of Itch for you, {who}."
      - "Barefoot? Oh dear. Mark one Itch."
      - "{who}, something drops inside your collar and doesn't come out, tick a box."
      - "You wake with a neat row of punctures, {who}, so go up by one."
      - "The cereal was moving, {who}, and you'd had three spoonfuls, put it on your sheet."
      - "A lump slides from your wrist to your elbow, and that's going to cost you."
      - "They were in the towel, {who}, I'm afraid you take another point."
    do:
      - {add: 1, track: itch, of: who}
    say: "{who} starts to scratch."
