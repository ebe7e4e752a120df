title: Left in the Cradle
about: Fairy children raised by human families hear the hill calling them back.
tracks:
  glamour: {start: 3, min: 0, max: 6}
  home: {start: 3, min: 0, max: 6}
moves:
  pass:
    about: "A changeling behaves like a human child while being watched."
    examples:
      - "I try to pass."
      - "I remember to blink."
      - "I eat the salted porridge and say it's lovely, Mam."
      - "Can I pass in front of the schoolmaster?"
      - "When the other children laugh, I laugh too, only a little bit late."
      - "Cap down over the ears, big normal smile."
      - "I pick up the iron poker like it doesn't hurt at all."
    do:
      - {add: 1, track: home, of: who}
    say: "{who} passes for human."
  glamour:
    about: "A changeling makes one thing look like another."
    examples:
      - "Glamour."
      - "I glamour the leaves into shillings."
      - "I breathe on the log and now it looks like me asleep in bed."
      - "Spending a glamour on the broken jug."
      - "As far as the landlord can see, our pigsty is a rose garden."
      - "I make the rat look like a kitten."
      - "A flick of my fingers and these rags seem to be Sunday velvet."
      - "Bit of glamour so the door looks like wall."
      - "I put on the priest's face."
      - "Anyone glancing in the basket is going to see eggs instead of toadstools."
    do:
      - {add: -1, track: glamour, of: who}
    say: "{who} casts a glamour."
  strike_a_bargain:
    about: "A changeling offers {other} a binding trade."
    examples:
      - "I strike a bargain with {other}."
      - "Your shadow for my silence, {other}."
      - "{other}, I'll do your chores a year and a day if I can have your first tooth."
      - "Bargain time, {other}, what do you want for the key?"
      - "I spit in my palm and offer {other} three secrets for one."
      - "Fair trade, {other}, my singing voice for your place by the fire."
    do:
      - {add: 1, track: glamour, of: who}
      - {add: 1, track: glamour, of: other}
    say: "{who} bargains with {other}."
  answer_the_hill:
    about: "A changeling gives in to the pull of Faerie."
    examples:
      - "I answer the hill."
      - "I follow the music."
      - "I'm out of the window barefoot and running for the thorn tree."
      - "Fine, I lose a home, I'm going to the dance."
      - "I step into the mushroom ring and let them take my hands."
      - "The hill's calling and tonight I answer."
      - "I hear you, sisters, wait for me, I'm coming."
      - "She drops the milk pail and walks off towards the green lights."
      - "I eat the fairy fruit."
    do:
      - {add: -1, track: home, of: who}
      - {add: 2, track: glamour, of: who}
    say: "{who} answers the hill."
  call_home:
    about: "A changeling draws {other} back to human life."
    examples:
      - "I call {other} home."
      - "{other}, your mam's left a lamp burning."
      - "I shout {other}'s christened name across the field three times."
      - "Calling {other} home before it's too late."
      - "Come away, {other}, who'll feed your old dog if you stay with them?"
      - "I turn {other}'s coat inside out and point to the village."
      - "Supper's on the table, {other}, come back."
    do:
      - {add: 1, track: home, of: other}
    say: "{who} calls {other} home."
