title: Slow Freight
about: "Space truckers haul odd cargo between the outer planets."
tracks:
  fuel: {start: 5, min: 0, max: 8}
  cash: {start: 2, min: 0, max: 9}
moves:
  hard_burn:
    about: "Run the engines hard."
    examples:
      - "Hard burn."
      - "I do a hard burn."
      - "Full thrust."
      - "Strap in, four gees."
      - "I spend fuel to get there early."
    do:
      - {add: -2, track: fuel, of: who}
    say: "{who} burns hard."
  deliver:
    about: "Hand over cargo and get paid."
    examples:
      - "I deliver."
      - "Making the delivery."
      - "I unload the crates."
      - "Sign here, please."
      - "I drop the cargo and collect."
      - "Here's your goats, pay up."
    do:
      - {add: 3, track: cash, of: who}
    say: "{who} gets paid."
  tow:
    about: "Pull the ship of {other}."
    examples:
      - "I tow {other}."
      - "I'll give you a tow, {other}."
      - "Hooking on to {other}."
      - "I haul {other} to port."
      - "Grab my cable, {other}."
    do:
      - {add: -1, track: fuel, of: who}
      - {add: 1, track: fuel, of: other}
    say: "{who} tows {other}."
  top_up:
    about: "Buy fuel."
    examples:
      - "I top up."
      - "Fill her up."
      - "Buying fuel."
      - "I refuel at Titan."
      - "One cash for a top up."
      - "I pull in at the pumps."
    do:
      - {add: -1, track: cash, of: who}
      - {add: 3, track: fuel, of: who}
    say: "{who} refuels."
  customs_check:
    about: "The GM has a player roll for an inspection."
    examples:
      - "Customs check, {who}."
      - "{who}, roll for customs."
      - "Give me a customs roll."
      - "You're being boarded, {who}, roll."
      - "Inspection time, dice please."
      - "Roll to see if they find it, {who}."
    do:
      - {add: -1, track: cash, of: who}
    say: "{who} is inspected."
