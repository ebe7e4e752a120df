title: Darkside Local 12
about: "Ice miners on the far side of the Moon edge toward a strike against the company that sells them their air."
tracks:
  air: {start: 5, min: 0, max: 8}
  solidarity: {start: 1, min: 0, max: 6}
moves:
  pull_a_double:
    about: "A character works an extra shift to earn air."
    examples:
      - "I pull a double."
      - "Rent's due, so I guess I'm pulling a double again."
      - "Put me down for a double, I need the air."
      - "When the horn goes I swap batteries and ride the cage straight back down."
      - "Foreman, if you're short on nights, I can do another ten hours."
      - "Everybody else heads for the showers, but I keep cutting ice until morning."
      - "I chew two caffeine tabs and sign on for the graveyard haul as well."
      - "Tell the kids not to wait up, I'm staying on at shaft nine."
    do:
      - {add: 2, track: air, of: who}
      - {add: -1, track: solidarity, of: who}
    say: "{who} stays on for another shift."
  down_tools:
    about: "A character openly refuses to work."
    examples:
      - "I down tools."
      - "That's it, we're downing tools, as of now."
      - "Even if it costs me air, I'm going to down tools."
      - "I switch off the drill, sit on the casing and fold my arms."
      - "Not one more bucket leaves this crater until those seals get replaced."
      - "I park the loader across the ramp and hand the supervisor its key."
      - "You want your quota, Mister Pell, you can suit up and dig it yourself."
      - "Halfway through the shift I stop the conveyor and walk off the line."
    do:
      - {add: -1, track: air, of: who}
      - {add: 2, track: solidarity, of: who}
    say: "{who} stops work."
  cover:
    about: "A character lies to management to protect {other}."
    examples:
      - "I cover for {other}."
      - "Go on, {other}, I'll cover if the boss comes round."
      - "Bit of solidarity here, I'm covering for {other}."
      - "I swipe {other}'s badge along with mine so the log shows us both."
      - "No sir, {other} was in the pump room with me the entire night."
      - "When security asks who bent the rover axle, I swear it wasn't {other}."
      - "I tell the auditor that {other} is in bed with dust lung and can't be disturbed."
      - "That pamphlet in {other}'s locker? It was there when the locker was issued, ma'am."
    do:
      - {add: 1, track: solidarity, of: who}
    say: "{who} covers for {other}."
  buddy_breathe:
    about: "A character gives oxygen from her own supply to {other}."
    examples:
      - "I buddy breathe with {other}."
      - "Okay, {other}, we're buddy breathing the rest of the way."
      - "Take one off my air and give it to {other}."
      - "I run my spare hose over to {other}'s pack and crack the valve."
      - "Your lips are blue, {other}, plug into my tank and quit arguing."
      - "Seeing {other}'s gauge in the red, I trade my full bottle for the empty."
      - "Two breaths for you, {other}, two for me, all the way to the lock."
      - "At the company meter I put three days of my oxygen on {other}'s account."
    do:
      - {add: -1, track: air, of: who}
      - {add: 1, track: air, of: other}
    say: "{who} shares air with {other}."
  soapbox:
    about: "A character makes a speech to rouse the miners."
    examples:
      - "I get on my soapbox."
      - "Whole canteen's here? Soapbox time."
      - "I want to build some solidarity with a speech."
      - "Brothers and sisters, we dig the ice, so why are we paying to breathe it?"
      - "I climb on an ore cart and ask the crowd who they've buried this year."
      - "There are nine hundred of us and eleven of them, friends, do the arithmetic!"
      - "Over the open suit channel I urge every crew to vote yes on Friday."
      - "I bang a mug for silence and tell the room exactly what the director earns."
    do:
      - {add: 1, track: solidarity, of: who}
    say: "{who} addresses the miners."
