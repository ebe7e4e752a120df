title: The Last of the Damson
about: "Grown siblings have one weekend to empty their dead mother's house."
tracks:
  ache: {start: 2, min: 0, max: 6}
  room: {start: 4, min: 0, max: 5}
moves:
  keep_it:
    about: "A character takes one of Mum's things home for herself."
    examples:
      - "I keep it."
      - "No, I'm keeping this one, mark off a room for me."
      - "It's hideous, but go on, it goes on my keep pile."
      - "I wrap the gravy boat in my jumper and carry it out to my car."
      - "That sewing box is coming home with me and I don't want a discussion."
      - "While they're upstairs I slip her reading glasses into my coat pocket."
      - "I write my name on masking tape and stick it to the piano stool."
      - "There's a spot in my hallway where her barometer would just about fit."
    do:
      - {add: -1, track: room, of: who}
    say: "{who} can't part with it."
  let_it_go:
    about: "A character throws out or donates something that mattered."
    examples:
      - "I let it go."
      - "Okay, I'm letting the armchair go, even if it hurts."
      - "Time to let this one go, I'll take the ache."
      - "I fold her good winter coat into the charity bag and knot the handles."
      - "Thirty years of parish magazines, and I tip the whole lot into the skip."
      - "I tell the man with the van he can have the bed for nothing."
      - "One last sniff of the talcum tin, then I drop it in the bin."
      - "I leave the rocking horse on the pavement with a sign saying free."
    do:
      - {add: 1, track: ache, of: who}
    say: "{who} lets it leave the house."
  set_straight:
    about: "A character disputes the way {other} remembers their childhood."
    examples:
      - "I set {other} straight."
      - "Sorry, I've got to set {other} straight about that Christmas."
      - "I'm setting the record straight, so that's an ache for {other}."
      - "It wasn't a holiday, {other}, we were at Gran's because Dad had left."
      - "You were four, {other}, you only think you remember because there's a photo."
      - "I tell {other} that Mum never made those costumes, I did, at midnight."
      - "The dog didn't go to a farm, {other}, how do you still believe that?"
      - "Funny, {other}, because the way I recall it, she never came to the play."
    do:
      - {add: 1, track: ache, of: other}
    say: "{who} remembers it differently from {other}."
  open_a_jar:
    about: "A character tastes one of Mum's preserves and recalls the year on its label."
    examples:
      - "I open a jar."
      - "My ache's on five, I need to open a jar."
      - "Let me crack open one of the jars from the back."
      - "The lid pops, and it's gooseberry, from the summer I broke my wrist."
      - "I eat her marmalade off a knife and I'm revising for exams again."
      - "This label says ninety-eight, so I spread some on toast and think about the flood."
      - "I sit on the pantry floor with a spoon and the plums from my wedding year."
      - "One taste of that chutney and I can hear her swearing at the wasps."
    do:
      - {add: -1, track: ache, of: who}
    say: "{who} tastes another year."
  hand_down:
    about: "A character decides that {other} should have an heirloom."
    examples:
      - "I hand it down to {other}."
      - "I think the watch gets handed down to {other}."
      - "Have you got room left, {other}? Because I'm handing this down."
      - "Take the ring, {other}, she always said you had her fingers."
      - "I put the recipe book in {other}'s lap and go back to sweeping."
      - "You're the only one who ever played it, {other}, so the fiddle's yours."
      - "I tuck the christening gown into {other}'s suitcase, with a note for the baby."
      - "She'd have wanted you to have the roses, {other}, I've dug them up already."
    do:
      - {add: -1, track: room, of: other}
      - {add: -1, track: ache, of: other}
    say: "{who} passes it to {other}."
