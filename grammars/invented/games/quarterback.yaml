title: Quarterback
about: A small Texas high school plays its last football season before the district closes it.
tracks:
  wind: {start: 5, min: 0, max: 6}
  heart: {start: 3, min: 0, max: 6}
moves:
  go_long:
    about: "A player throws a deep pass to {other}."
    examples:
      - "I go long to {other}."
      - "Go long, {other}, this one's yours!"
      - "Third and twenty, so we're going long, me to {other}."
      - "I drop back five steps and heave it toward {other} in the end zone."
      - "The safety bites on the fake, and I loft one fifty yards for {other}."
      - "Just keep running, {other}, I'm putting it over your shoulder by the far pylon."
      - "With the clock on zero I launch a prayer in {other}'s general direction."
      - "I scramble left, spot {other} wide open way downfield, and let it fly."
    do:
      - {add: -1, track: wind, of: other}
      - {add: 1, track: heart, of: who}
    say: "{who} throws deep to {other}."
  audible:
    about: "A player changes the coach's play at the line."
    examples:
      - "I call an audible."
      - "Nope, hate that defense, audible."
      - "I'll spend a heart and audible out of this."
      - "Kill, kill, kill! Blue forty, blue forty, everybody shift to the left!"
      - "I see the linebackers creeping up and tap my helmet to switch the play."
      - "Forget what Coach sent in, boys, we're running the one from my backyard."
      - "I ignore the signal from the sideline and bark out a screen instead."
      - "Right before the snap I yell armadillo, which means the punt is off."
    do:
      - {add: -1, track: heart, of: who}
    say: "{who} changes the play."
  fire_up:
    about: "A player gives {other} the will to keep going."
    examples:
      - "I fire up {other}."
      - "{other} looks beat and could use some firing up, I'm on it."
      - "I want to give {other} a heart back with a speech."
      - "Look at those bleachers, {other}. Every soul in this town came to see you."
      - "I grab {other} by the face mask and holler until we're both grinning."
      - "You haul hay all summer, {other}, you think these city boys can stop you?"
      - "I pound on {other}'s shoulder pads and start up the old school chant."
      - "Twelve more minutes, {other}, and we'll be telling this story when we're eighty."
    do:
      - {add: 1, track: heart, of: other}
    say: "{who} fires up {other}."
  walk_it_off:
    about: "A player hides an injury and stays in the game."
    examples:
      - "I walk it off."
      - "It's only an ankle, I'm walking it off."
      - "I trade a heart for some wind and walk that off."
      - "I'm fine, Coach, that finger has always pointed in that direction."
      - "I wind more tape around the knee and jog back before the trainer sees."
      - "I spit out some blood, count my teeth and line up again."
      - "Put the stretcher away, I'm not coming out with my dad watching."
      - "My ribs are screaming, but I bounce up and wave like it was nothing."
    do:
      - {add: 1, track: wind, of: who}
      - {add: -1, track: heart, of: who}
    say: "{who} stays on the field."
  gut_check:
    about: "The GM makes {who} roll to stay steady under a hit or under pressure."
    examples:
      - "{who}, gut check."
      - "That's going to be a gut check from you, {who}."
      - "Give me a heart roll."
      - "{who}, three hundred pounds of tackle is coming at you, roll to stand your ground."
      - "The whole stadium goes silent, {who}. Dice, please, let's see if your knees hold."
      - "You spot the college scout in row two, so roll to keep it together."
      - "Pick up two dice, {who}, and tell me whether you flinch over the middle."
      - "{who}, after that fumble I need to see a seven or your hands start shaking."
    do:
      - {add: -1, track: heart, of: who}
    say: "Gut check for {who}."
