title: The Box Room
about: "A foster family and the teenager who has just been placed with them learn to share a house."
tracks:
  trust: {start: 1, min: 0, max: 7}
  guard: {start: 4, min: 0, max: 6}
moves:
  test:
    about: "A character behaves badly to see whether {other} will give up on her."
    examples:
      - "I test {other}."
      - "I'm testing {other}, I want to see where the line is."
      - "This is a test of {other}'s trust, and I know it."
      - "I look straight at {other} and nudge the glass off the worktop."
      - "Go on then, {other}, ring the social worker, you know you want to."
      - "I roll in three hours late and wait to see what {other} does."
      - "I scrape {other}'s birthday dinner into the bin, untouched, watching for a reaction."
      - "I broke your headphones on purpose, {other}, still glad we live together?"
    do:
      - {add: -1, track: trust, of: other}
    say: "{who} pushes {other}."
  show_up:
    about: "A character is there for {other} when it counts."
    examples:
      - "I show up for {other}."
      - "Of course I show up, it's {other}'s big match."
      - "I'm showing up for {other} anyway, even after that row."
      - "When {other} looks out from the stage, I'm in the second row, waving."
      - "I drive to the bus station in my pyjamas to fetch {other}, no questions."
      - "Said I'd be here, didn't I, {other}? I've brought sandwiches."
      - "I leave work early and I'm waiting outside the court when {other} comes out."
      - "I take the plastic chair beside {other} outside the head's office and stay put."
    do:
      - {add: 1, track: trust, of: other}
      - {add: -1, track: guard, of: other}
    say: "{who} is there for {other}."
  shut_down:
    about: "A character withdraws and won't talk."
    examples:
      - "I shut down."
      - "Yeah, I completely shut down at that."
      - "Guard goes up, I'm done talking."
      - "Hood up, earbuds in, I stare at the wall until they leave."
      - "It's fine, whatever, I don't care, can I go now?"
      - "I go upstairs and push the chest of drawers against the door."
      - "My face goes blank and every question gets the same shrug."
      - "I disappear into the shed and don't answer when I'm called for tea."
    do:
      - {add: 1, track: guard, of: who}
    say: "{who} closes up."
  house_rule:
    about: "A player adds a custom to the household."
    examples:
      - "House rule."
      - "I want to add a house rule to the fridge."
      - "New house rule, somebody write this down."
      - "In this family, whoever cooks gets to choose the radio station."
      - "From now on nobody goes into a bedroom without being invited."
      - "Let's establish that the bottom cupboard is anybody's food, any time of night."
      - "We always say goodnight here, even when we're furious with each other."
      - "I'm adding that Fridays are chips on the floor in front of the telly."
    do:
      - {add: 1, track: trust, of: who}
    say: "{who} adds to the list on the fridge."
  make_it_home:
    about: "A character does something small that admits this arrangement might last."
    examples:
      - "I make it home."
      - "I'm making it a bit more like home, so my guard drops."
      - "I think I'm ready to make this home."
      - "I finally empty the bin bag and put my clothes in the drawers."
      - "My toothbrush goes in the mug with everybody else's for the first time."
      - "I screw a fifth coat hook to the wall in the hallway."
      - "On the school form, I write this address in pen."
      - "I stand my one photo of Nan on the mantelpiece among theirs."
    do:
      - {add: -1, track: guard, of: who}
    say: "{who} puts down a root."
