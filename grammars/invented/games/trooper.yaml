title: Tin Trooper
about: "Tin soldiers campaign across the nursery floor with one die each and an umpire who calls the checks."
tracks:
  paint: {start: 5, min: 0, max: 5}
  morale: {start: 3, min: 0, max: 5}
moves:
  morale_check:
    about: "The GM calls for a roll not to run away."
    examples:
      - "Morale check, {who}."
      - "Roll morale."
      - "{who}, check morale at minus one."
      - "Four or more to stand your ground."
      - "Roll to see if you rout, {who}."
      - "I need a morale roll."
    say: "{who} checks morale."
  dent_roll:
    about: "The GM calls for a roll to withstand damage."
    examples:
      - "{who}, make a dent roll."
      - "Roll for dents."
      - "Marble hits you, roll your tin."
      - "Dent roll for the fall, {who}."
      - "Roll or lose some paint."
    do:
      - {add: -1, track: paint, of: who}
    say: "{who} takes a knock."
  fire:
    about: "A soldier shoots."
    examples:
      - "I fire."
      - "I shoot the jack-in-the-box."
      - "Firing the pea cannon."
      - "Ready, aim, bang."
      - "I take a shot at it."
      - "Open fire!"
      - "Rolling to hit."
    say: "{who} fires."
  rally:
    about: "A soldier brings {other} back into line."
    examples:
      - "I rally {other}."
      - "Chin up, {other}!"
      - "Back in line, {other}."
      - "I beat the drum for {other}."
      - "Rallying {other}, plus one morale."
      - "To the flag, {other}!"
    do:
      - {add: 1, track: morale, of: other}
    say: "{who} rallies {other}."
