title: Ghouls at the Garden Centre
about: "The closing shift holds out against the things from the cemetery next door."
tracks:
  health: {start: 4, min: 0, max: 5}
  junk: {start: 2, min: 0, max: 6}
moves:
  whack:
    about: "Hit a ghoul."
    examples:
      - "I whack it."
      - "I hit it with the shovel."
      - "Whacking the big one."
      - "I swing at its head."
      - "Eat rake!"
      - "I attack."
    do:
      - {add: -1, track: junk, of: who}
    say: "{who} swings."
  board_up:
    about: "Block a way in."
    examples:
      - "I board up."
      - "I board up the window."
      - "I block the door."
      - "Stacking compost against it."
      - "I nail it shut."
    do:
      - {add: -1, track: junk, of: who}
    say: "{who} blocks the way."
  rummage:
    about: "Look for something useful."
    examples:
      - "I rummage."
      - "I search the shed."
      - "Looking for Junk."
      - "I check the shelves."
      - "Quick rummage under the till."
      - "I dig through the stockroom."
    do:
      - {add: 2, track: junk, of: who}
    say: "{who} finds something."
  save:
    about: "Get {other} away from the ghouls."
    examples:
      - "I save {other}."
      - "I pull {other} free."
      - "I've got you, {other}!"
      - "Saving {other} again."
      - "I drag {other} inside."
    do:
      - {add: 1, track: health, of: other}
      - {add: -1, track: health, of: who}
    say: "{who} saves {other}."
  trip:
    about: "Leave {other} to the ghouls."
    examples:
      - "I trip {other}."
      - "I shove {other} at them."
      - "Tripping {other}, sorry."
      - "I shut the door on {other}."
      - "Better you than me, {other}."
    do:
      - {add: -1, track: health, of: other}
    say: "{other} goes down, thanks to {who}."
