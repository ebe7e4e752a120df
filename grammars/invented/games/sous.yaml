title: Sous
about: A restaurant kitchen gets through Saturday night with a critic at table six.
tracks:
  tickets: {start: 3, min: 0, max: 9}
  temper: {start: 1, min: 0, max: 6}
moves:
  prep:
    about: "A cook gets ingredients ready."
    examples:
      - "I prep."
      - "I chop onions."
      - "Prepping my station."
      - "I portion the fish."
      - "I peel a sack of spuds."
    do:
      - {add: -1, track: temper, of: who}
    say: "{who} preps."
  fire:
    about: "A cook starts cooking an order."
    examples:
      - "I fire it."
      - "Firing table six."
      - "Two steaks going on."
      - "I start the risotto."
      - "Scallops in the pan."
      - "I cook the order."
    do:
      - {add: -1, track: tickets, of: who}
    say: "{who} fires an order."
  plate:
    about: "A cook finishes a dish and sends it out."
    examples:
      - "I plate."
      - "Plating up."
      - "Service, please!"
      - "I garnish it and ring the bell."
      - "Duck's on the pass."
    do:
      - {add: -1, track: tickets, of: who}
    say: "{who} sends a plate."
  taste:
    about: "A cook checks the seasoning."
    examples:
      - "I taste it."
      - "I try the sauce."
      - "Quick taste first."
      - "I dip a spoon in."
      - "I check the seasoning."
    do:
      - {add: -1, track: temper, of: who}
    say: "{who} tastes."
  eighty_six:
    about: "A cook takes a dish off the menu."
    examples:
      - "Eighty-six it."
      - "I eighty-six the lamb."
      - "No more oysters tonight."
      - "Soup's off, tell the waiters."
      - "I pull it from the menu."
      - "Scratch the special."
    do:
      - {add: -2, track: tickets, of: who}
      - {add: 1, track: temper, of: who}
    say: "{who} takes it off the menu."
  send_back:
    about: "A cook rejects a dish made by {other}."
    examples:
      - "I send back {other}'s dish."
      - "It's raw, {other}. Again."
      - "I make {other} redo it."
      - "Not serving that, {other}."
      - "I bin {other}'s plate."
    do:
      - {add: 1, track: tickets, of: other}
      - {add: 1, track: temper, of: other}
    say: "{who} sends it back to {other}."
  bail_out:
    about: "A cook takes over some orders from {other}."
    examples:
      - "I bail out {other}."
      - "I'll take your fish, {other}."
      - "I jump on {other}'s station."
      - "Give me two tickets, {other}."
      - "Bailing {other} out again."
      - "Move over, {other}, I've got the grill."
    do:
      - {add: -2, track: tickets, of: other}
      - {add: 1, track: tickets, of: who}
    say: "{who} bails out {other}."
  shout:
    about: "A cook yells at {other}."
    examples:
      - "I shout at {other}."
      - "Wake up, {other}!"
      - "I scream at {other}."
      - "{other}, you useless turnip!"
      - "I give {other} an earful."
    do:
      - {add: -1, track: temper, of: who}
      - {add: 1, track: temper, of: other}
    say: "{who} shouts at {other}."
  step_outside:
    about: "A cook takes a moment away from the line."
    examples:
      - "I step outside."
      - "Smoke break."
      - "I go sit in the alley."
      - "I need some air."
      - "Stepping out for two minutes."
      - "I cool off by the bins."
    do:
      - {add: -2, track: temper, of: who}
      - {add: 1, track: tickets, of: who}
    say: "{who} steps outside."
