title: Serum for Nome
about: "Mushers relay diphtheria antitoxin across Alaska in January 1925."
tracks:
  warmth: {start: 4, min: 0, max: 6}
  dogs: {start: 5, min: 0, max: 6}
moves:
  mush:
    about: "A character drives the team onward."
    examples:
      - "I mush."
      - "Mush, mush!"
      - "I keep the dogs running."
      - "Ten more miles, let's go."
      - "I drive on through the storm."
      - "Hike, you beauties!"
    do:
      - {add: -1, track: dogs, of: who}
    say: "{who} drives on."
  rest:
    about: "A character stops to recover and feed the team."
    examples:
      - "I rest."
      - "We stop at the roadhouse."
      - "I rest the dogs."
      - "I feed the team and lie down."
      - "An hour by the stove for me."
    do:
      - {add: 1, track: dogs, of: who}
      - {add: 1, track: warmth, of: who}
    say: "{who} stops a while."
  shortcut:
    about: "A character risks the sea ice to save time."
    examples:
      - "I take the shortcut."
      - "Straight across the sound."
      - "I risk the ice."
      - "Shortcut, we haven't got time."
      - "I leave the shore trail and cross the bay."
    do:
      - {add: -2, track: warmth, of: who}
    say: "{who} heads out on the ice."
  hand_off:
    about: "A character passes the serum to {other}."
    examples:
      - "I hand off to {other}."
      - "Take the serum, {other}."
      - "I lash the crate to {other}'s sled."
      - "It's your leg now, {other}, go."
      - "I give {other} the package."
      - "Handing off, {other}, keep it warm."
    do:
      - {add: 1, track: warmth, of: who}
      - {add: -1, track: warmth, of: other}
    say: "{other} takes the serum from {who}."
