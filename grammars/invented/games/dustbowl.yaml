title: Dustbowl Derby
about: "Road gangs race scrap cars across a dried-up sea for a tanker of fuel."
tracks:
  gas: {start: 5, min: 0, max: 8}
  wreck: {start: 0, min: 0, max: 5}
moves:
  floor_it:
    about: "Drive flat out."
    examples:
      - "I floor it."
      - "Flooring it!"
      - "Pedal to the metal."
      - "I hit the nitro."
      - "Burn a gas, go faster."
      - "Full speed, no brakes."
    do:
      - {add: -1, track: gas, of: who}
    say: "{who} floors it."
  sideswipe:
    about: "Hit {other} with your car."
    examples:
      - "I sideswipe {other}."
      - "I ram {other}."
      - "Running {other} off the road."
      - "Eat fender, {other}."
      - "I swerve into {other}."
    do:
      - {add: 1, track: wreck, of: other}
    say: "{who} hits {other}."
  siphon:
    about: "Take fuel from {other}."
    examples:
      - "I siphon {other}."
      - "I steal {other}'s gas."
      - "Hose in {other}'s tank."
      - "Thanks for the fuel, {other}."
      - "Siphoning some off {other}."
      - "I drain {other}'s jerrycan."
    do:
      - {add: 1, track: gas, of: who}
      - {add: -1, track: gas, of: other}
    say: "{who} siphons from {other}."
  pit_stop:
    about: "Stop and fix the car."
    examples:
      - "Pit stop."
      - "I make a pit stop."
      - "I pull over for repairs."
      - "Changing the tyre."
      - "I get under the hood."
    do:
      - {add: -2, track: wreck, of: who}
    say: "{who} pulls over."
  shortcut:
    about: "Leave the track for a riskier route."
    examples:
      - "I take a shortcut."
      - "I know a shortcut."
      - "Going off road."
      - "I cut through the shipwreck."
      - "Straight over the reef."
      - "I take the quick way."
      - "Shortcut, down the trench."
    do:
      - {add: 1, track: wreck, of: who}
      - {add: 1, track: gas, of: who}
    say: "{who} leaves the track."
