title: "The Broom Wagon"
about: "Cyclists ride one hard stage."
tracks:
  legs: {start: 2, min: 0, max: 8}
moves:
  attack:
    about: "A character breaks away from the bunch."
    examples:
      - "I attack."
      - "I break away."
      - "I go off the front."
      - "I sprint clear."
      - "I make my move."
      - "I launch."
      - "I jump the bunch."
      - "I ride away from them."
    do:
      - {add: -2, track: legs}
    say: "{who} attacks."
  draft:
    about: "A character shelters behind {other}."
    examples:
      - "I draft {other}."
      - "I sit on {other}'s wheel."
      - "I tuck in behind {other}."
      - "I slipstream {other}."
      - "I let {other} pull me."
      - "I shelter behind {other}."
      - "{other} takes the wind for me."
      - "I follow {other}'s wheel."
    do:
      - {add: -1, track: legs, of: other}
    say: "{who} drafts {other}."
  refuel:
    about: "A character eats on the bike."
    examples:
      - "I refuel."
      - "I eat a gel."
      - "I grab a musette."
      - "I take on food."
      - "I have a banana."
      - "I get a bottle from the car."
      - "I eat something."
      - "I down an energy bar."
    do:
      - {add: 2, track: legs}
    say: "{who} refuels."
  sticky:
    about: "A character takes an illegal tow from the team car."
    examples:
      - "I take a tow."
      - "I hold on to the car."
      - "I do a sticky bottle."
      - "I hang off the mirror."
      - "I get dragged uphill."
      - "I cheat with the team car."
      - "I grab the door."
      - "I hitch a lift."
    do:
      - {add: 1, track: legs}
    say: "{who} takes a tow."
