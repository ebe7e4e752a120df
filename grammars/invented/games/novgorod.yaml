title: Lord Novgorod the Great
about: "Boyar families run a merchant republic by shouting while Moscow closes in."
tracks:
  furs: {start: 4, min: 0, max: 8}
  following: {start: 2, min: 0, max: 6}
moves:
  ring_the_bell:
    about: "A character summons the city assembly."
    examples:
      - "I ring the bell."
      - "Enough back rooms, I'm ringing the bell on this one."
      - "My following's at four, seems a good time to ring the bell."
      - "I climb the tower at midnight and haul the rope until every quarter wakes."
      - "To the square, free men of Novgorod! The assembly meets this very hour!"
      - "She sends criers down both banks to summon every householder to Yaroslav's Court."
      - "I set the great bronze swinging and watch the potters drop their work and come."
      - "Let the whole city hear this treaty, I'm convening the veche before dinner."
    do:
      - {add: 1, track: following, of: who}
    say: "The city gathers at {who}'s summons."
  trade:
    about: "A character bargains with foreign merchants."
    examples:
      - "I trade."
      - "I'll go and trade with the Germans while the river's open."
      - "Low on furs again, so it's a trading turn for me."
      - "I spread my wax out in the Hansa yard and ask double what it's worth."
      - "Six barrels of honey for your sables, friend, and I'll throw in the sledge."
      - "He bites the Lubeck silver, measures the cloth twice and finally shakes hands."
      - "I swap a boatload of salt for ermine with the trappers from the north."
      - "Your herring is half brine, Master Klaus, so you'll get half my price."
    do:
      - {add: 2, track: furs, of: who}
    say: "{who} strikes a bargain."
  name_a_traitor:
    about: "A character publicly accuses {other} of serving Moscow."
    examples:
      - "I name {other} a traitor."
      - "Sorry, {other}, I'm naming you a traitor, it's only politics."
      - "If I name {other} traitor that hurts their following, right? Doing it."
      - "Ask {other} whose silver paid for that new roof! It came from the Grand Prince!"
      - "I hold up the birchbark letter and tell the crowd {other} wrote it to Ivan."
      - "There stands {other}, who would sell our liberty for a seat in the Kremlin."
      - "She swears before the archbishop that Muscovite riders sleep in {other}'s barn."
      - "I point across the square and shout that {other} has promised to open the gates."
    do:
      - {add: -2, track: following, of: other}
    say: "{who} accuses {other} before the city."
  kiss_the_cross:
    about: "A character swears a binding oath to {other}."
    examples:
      - "I kiss the cross to {other}."
      - "You don't trust me, {other}? Fine, I'll kiss the cross on it."
      - "I'm kissing the cross with {other}, so this deal's binding."
      - "By Holy Wisdom, {other}, my house will back yours until the ice breaks."
      - "I put my lips to the crucifix and promise {other} the mayor's chair."
      - "May my soul burn, {other}, if I ever raise a hand against your sons."
      - "With a priest as witness, he swears to repay {other} by Easter."
      - "I lay my palm on the gospel and pledge {other} thirty armed men."
    do:
      - {add: 1, track: following, of: other}
    say: "{who} is sworn to {other}."
  take_the_bridge:
    about: "A character settles a dispute by leading a brawl on the bridge."
    examples:
      - "I take the bridge."
      - "We lost the vote, so we take the bridge, that's tradition."
      - "I'll burn some following and try taking the bridge."
      - "I lead the butchers over the Volkhov with cudgels and meet them in the middle."
      - "Sleeves up, lads, we'll finish this debate by throwing them in the river!"
      - "Her carpenters link arms and shove the whole Sophia side back across the planks."
      - "I wade in at midspan, swinging a bench, and pitch their spokesman over the rail."
      - "We charge the crossing at dawn with mallets and a bag of cobblestones."
    do:
      - {add: -1, track: following, of: who}
    say: "{who} carries the argument onto the bridge."
