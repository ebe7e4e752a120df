title: Exosuit Bug Hunt
about: "Troopers in powered armour clear tunnels of giant insects."
tracks:
  battery: {start: 6, min: 0, max: 6}
  ammo: {start: 4, min: 0, max: 4}
moves:
  shoot:
    about: "Fire at the bugs."
    examples:
      - "I shoot."
      - "Opening fire."
      - "I blast the nearest bug."
      - "Light them up!"
      - "I shoot the big one."
      - "Minigun time."
    do:
      - {add: -1, track: ammo, of: who}
    say: "{who} fires."
  reload:
    about: "Load fresh ammunition."
    examples:
      - "I reload."
      - "Reloading!"
      - "New drum in."
      - "I swap mags."
      - "Topping up my ammo."
    do:
      - {add: 4, track: ammo, of: who}
    say: "{who} reloads."
  jump:
    about: "Use the jump jets."
    examples:
      - "I jump."
      - "Jump jets."
      - "I jet over the pit."
      - "Boosting to the ledge."
      - "I rocket out of there."
    do:
      - {add: -1, track: battery, of: who}
    say: "{who} jumps."
  jump_start:
    about: "Give power to {other}."
    examples:
      - "I jump start {other}."
      - "Have some battery, {other}."
      - "I plug into {other}'s suit."
      - "Charging {other} up."
      - "{other} gets my spare cell."
      - "Cables on, {other}, here's the juice."
    do:
      - {add: -1, track: battery, of: who}
      - {add: 2, track: battery, of: other}
    say: "{who} powers up {other}."
  drag_clear:
    about: "Pull {other} out of danger."
    examples:
      - "I drag {other} clear."
      - "I pull {other} out."
      - "Got you, {other}, hang on."
      - "Hauling {other} back."
      - "I carry {other} to cover."
    do:
      - {add: -1, track: battery, of: who}
    say: "{who} drags {other} clear."
  sweep:
    about: "Scan for bugs."
    examples:
      - "I sweep."
      - "Sensor sweep."
      - "I check the motion tracker."
      - "Switching to thermal."
      - "Scanning the tunnel."
      - "Any blips on my scope?"
    do:
      - {add: -1, track: battery, of: who}
    say: "{who} scans."
  last_stand:
    about: "Stay behind and fight to the end."
    examples:
      - "Last stand."
      - "I make my last stand."
      - "Go, I'll hold them."
      - "I'm staying behind."
      - "This is where I die, lads."
    do:
      - {add: -6, track: battery, of: who}
      - {add: -4, track: ammo, of: who}
    say: "{who} holds the tunnel."
