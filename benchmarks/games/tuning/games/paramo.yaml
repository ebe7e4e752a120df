title: Over the Paramo
about: "Plainsmen and camp followers cross the Andes with Bolivar in 1819 to surprise an empire."
tracks:
  breath: {start: 4, min: 0, max: 6}
  cause: {start: 3, min: 0, max: 6}
moves:
  climb:
    about: "A character struggles higher up the pass."
    examples:
      - "I climb."
      - "Up we go."
      - "Barefoot on the scree, I take ten steps, gasp, and take ten more."
      - "I've got two breath, I'll keep climbing."
      - "She goes up the goat track on hands and knees with the sleet in her face."
      - "Next switchback."
      - "I use my lance as a staff and make for the top of the pass."
    do:
      - {add: -1, track: breath, of: who}
    say: "{who} gains height."
  huddle:
    about: "A character shares warmth with {other}."
    examples:
      - "I huddle with {other}."
      - "Get under my poncho, {other}."
      - "I rub {other}'s blue hands between mine and tuck them inside my shirt."
      - "Back to back, {other}, or we'll both be ice by morning."
      - "Huddle up, {other}, you need the breath."
      - "He wraps the one dry blanket round himself and {other}."
      - "I keep {other} warm."
      - "Behind the dead horse I curl up close against {other}, out of the wind."
    do:
      - {add: 1, track: breath, of: who}
      - {add: 1, track: breath, of: other}
    say: "{who} and {other} share their warmth."
  vow:
    about: "A character swears what she will do for liberty."
    examples:
      - "I make a vow."
      - "I won't cut my hair until Bogota is free."
      - "On my brother's grave, no king will ever tax this valley again."
      - "My cause is low, so here's a vow."
      - "I swear it on my lance."
      - "She raises her fist to the peaks and promises that her child will be born a citizen."
    do:
      - {add: 2, track: cause, of: who}
    say: "The mountains hear {who}."
  forage:
    about: "A character searches for food or fuel."
    examples:
      - "I forage."
      - "I look for anything that'll burn."
      - "There's a hut down there, I'll see if they left any potatoes."
      - "Foraging while the column rests."
      - "I go through the fallen mules' packs for a lump of brown sugar."
      - "He pokes along the stream after roots, eggs, anything at all."
      - "I scrounge up some supper."
    do:
      - {add: 1, track: breath, of: who}
    say: "{who} searches the mountainside."
  charge:
    about: "A character attacks the royalists head on."
    examples:
      - "I charge."
      - "Let the brave follow me!"
      - "I drop my lance point and ride straight at the bridge."
      - "All my cause on this, we're charging."
      - "Fourteen of us, half naked, come screaming down on five hundred dragoons."
      - "Machete out, right at them."
      - "She spurs the borrowed mare through the smoke and into the Spanish line."
      - "Viva la patria! I rush the guns."
      - "I lead the charge up the hill."
    do:
      - {add: -2, track: cause, of: who}
    say: "{who} falls on the king's men."
