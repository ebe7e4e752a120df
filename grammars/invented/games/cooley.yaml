title: The Brown Bull
about: Chariot champions of old Ireland go to war over cattle, hemmed in by their taboos.
tracks:
  fame: {start: 2, min: 0, max: 9}
  cattle: {start: 3, min: 0, max: 12}
moves:
  raid:
    about: "A champion drives off an enemy's herd."
    examples:
      - "I raid."
      - "Moon's down, lovely night for a raid on Connacht."
      - "I want more cattle, so I'm going over the border."
      - "I pull the hurdle aside and whoop forty heifers out into the mist."
      - "We sweep down on the summer pasture and leave the herdsman only his stick."
      - "Those red-eared cows will be grazing my hill by morning, drive on!"
      - "I lead their bull off by the nose and the rest come trotting after."
      - "She swims the queen's whole herd across the Shannon before the dogs wake."
    do:
      - {add: 2, track: cattle, of: who}
    say: "{who} drives off the herd."
  warp_spasm:
    about: "A champion is seized by monstrous battle fury."
    examples:
      - "I go into the warp spasm."
      - "Everybody get clear, it's warp spasm time."
      - "Warping out, I'll take the fame and the consequences."
      - "One eye sinks into my skull and the other bulges out on my cheek."
      - "My hair stands up in spikes and I stop knowing friend from enemy."
      - "The snow melts for thirty feet around me as the rage comes on."
      - "I twist right round inside my own skin and start to roar."
      - "Black blood smokes from his crown, and he swells until the chariot cracks."
    do:
      - {add: 2, track: fame, of: who}
    say: "The fury takes {who}."
  lay_a_geas:
    about: "A champion puts a binding taboo on {other}."
    examples:
      - "I lay a geas on {other}."
      - "New geas for you, {other}, write it down."
      - "I'll spend a fame to put {other} under a taboo."
      - "From this day, {other}, you may never refuse a feast, on pain of ruin."
      - "I take {other} by both ears and forbid him ever to hunt birds."
      - "Shame and death on you, {other}, if you sleep two nights in one place."
      - "Standing on one leg, I bind {other} never to give his name to a stranger."
      - "She cuts it in ogham that {other} must not cross running water after dark."
    do:
      - {add: -1, track: fame, of: who}
    say: "{who} binds {other}."
  break_a_geas:
    about: "A champion knowingly does what is forbidden to her."
    examples:
      - "I break my geas."
      - "There's no way round it, the geas has to go."
      - "I'll eat the fame loss and break the taboo."
      - "I know what it means for me, and I swallow the dog meat anyway."
      - "Forbidden since my birth or not, I'm following those three red riders."
      - "Let the doom come, then, I turn my chariot left around Tara."
      - "The druid said never after sunset, but I open the door to her."
      - "He does the one thing he was bound not to, and throws at the swan."
    do:
      - {add: -2, track: fame, of: who}
    say: "{who} breaks a geas."
  keen:
    about: "A champion laments the dead aloud."
    examples:
      - "I keen."
      - "Before we move on I want to keen for my charioteer."
      - "He deserves a keening, and it's a fame as well."
      - "Ochone, my foster brother, yesterday a mountain and today less than a shadow."
      - "I loose my hair, beat my palms together, and wail over the body."
      - "Who will yoke the greys now, bright boy, and you cold in the river?"
      - "I sit by the cairn until dawn, crying out the names of the fallen."
      - "She cradles the head and sings of every gift he ever gave."
    do:
      - {add: 1, track: fame, of: who}
    say: "{who} keens."
