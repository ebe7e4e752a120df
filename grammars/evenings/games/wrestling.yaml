title: "Cheap Pop"
about: "Wrestlers work a small-town show."
tracks:
  heat: {start: 2, min: 0, max: 8}
moves:
  promo:
    about: "A character cuts a promo."
    examples:
      - "I cut a promo."
      - "I grab the mic."
      - "I trash-talk."
      - "I work the crowd."
      - "I rant at the camera."
      - "I call out the champ."
      - "I do an interview."
      - "I run my mouth."
    do:
      - {add: 1, track: heat}
    say: "{who} cuts a promo."
  slam:
    about: "A character hits a big move on {other}."
    examples:
      - "I slam {other}."
      - "I suplex {other}."
      - "I hit my finisher on {other}."
      - "I powerbomb {other}."
      - "{other} goes through the table."
      - "I drop {other}."
      - "I piledrive {other}."
      - "I throw {other} to the mat."
    do:
      - {add: -1, track: heat, of: other}
    say: "{who} slams {other}."
  tag:
    about: "A character tags {other} in."
    examples:
      - "I tag {other}."
      - "I tag {other} in."
      - "I make the hot tag to {other}."
      - "I slap {other}'s hand."
      - "{other} comes in for me."
      - "I hand over to {other}."
      - "I reach {other} for the tag."
      - "I bring {other} in."
    do:
      - {add: 1, track: heat, of: other}
    say: "{who} tags {other}."
  turn:
    about: "A character switches between hero and villain."
    examples:
      - "I turn."
      - "I turn heel."
      - "I turn face."
      - "I go bad."
      - "I switch sides."
      - "I betray the fans."
      - "I become a good guy."
      - "I make my turn."
    do:
      - {add: 2, track: heat}
    say: "{who} turns."
