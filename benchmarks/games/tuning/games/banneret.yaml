title: Banneret
about: Penniless knights follow the summer tournaments, one fall away from selling the horse.
tracks:
  renown: {start: 1, min: 0, max: 10}
  purse: {start: 3, min: 0, max: 10}
  bruises: {start: 0, min: 0, max: 5}
moves:
  tilt:
    about: "A knight rides a course against {other}."
    examples:
      - "I tilt against {other}."
      - "Next tilt is me and {other}, let's have it."
      - "I'll risk the bruises and joust {other}."
      - "I couch my lance and aim for the middle of {other}'s shield."
      - "The flag drops and I'm thundering down the rail straight at {other}."
      - "Hold on to your saddle, {other}, here I come, third pass!"
      - "I spur the grey and lift my point to {other}'s helmet at the last moment."
      - "She leans into the gallop, meaning to put {other} in the sand."
    do:
      - {add: 1, track: renown, of: who}
      - {add: 1, track: bruises, of: other}
    say: "{who} rides against {other}."
  yield:
    about: "A knight gives up the fight."
    examples:
      - "I yield."
      - "Yeah, no, I'm yielding before he kills me."
      - "Four bruises is plenty, I give in."
      - "I turn my sword around and offer it to him hilt first."
      - "Enough, sir, the day is yours, kindly get off my chest."
      - "Flat in the mud, I raise one empty hand to the marshal."
      - "I pull off my helm and ask for quarter as politely as I can."
      - "He lets the mace drop and sinks to one knee, beaten."
    do:
      - {add: -1, track: renown, of: who}
    say: "{who} yields."
  ransom:
    about: "A knight demands payment from a defeated {other}."
    examples:
      - "I ransom {other}."
      - "Let's talk ransom, {other}."
      - "That's two from {other}'s purse into mine, thanks."
      - "Your horse is mine by the rules, {other}, but forty marks buys him back."
      - "I send my squire round to {other}'s tent with the bill."
      - "You're my prisoner, {other}, until your uncle sends the silver."
      - "I sit on {other}'s armour and name my price for returning it."
      - "Pay by Friday, {other}, or that lovely helmet goes to the smith."
    do:
      - {add: 2, track: purse, of: who}
      - {add: -2, track: purse, of: other}
    say: "{who} claims ransom from {other}."
  beg_a_favour:
    about: "A knight asks someone in the stands for a token to wear."
    examples:
      - "I beg a favour."
      - "I'm off to the stands to beg a favour from the countess."
      - "Wearing someone's favour is free renown, so I'll ask."
      - "My lady, might I carry that green ribbon into the lists today?"
      - "I dip my lance to the brewer's daughter and look hopefully at her scarf."
      - "One glove, madam, even an old one, and I'd fight like ten men."
      - "Blushing furiously, I ask the duke's son for his sleeve to pin on."
      - "She reins in under the balcony and pleads for the rose in his hat."
    do:
      - {add: 1, track: renown, of: who}
    say: "{who} begs a favour."
  pawn:
    about: "A knight raises money on her belongings."
    examples:
      - "I pawn something."
      - "Looks like I'm pawning the tent again."
      - "Purse is empty, so the spare saddle goes into hock."
      - "I put my father's spurs on the moneylender's table and ask how much."
      - "Six shillings for the shield, and I'll be back for it by Michaelmas."
      - "After dark I carry my feast clothes to the shop with three brass balls."
      - "It's a real garnet, hold it a month and lend me the entry fee."
      - "He swaps his signet ring for a ticket and a handful of pennies."
    do:
      - {add: 2, track: purse, of: who}
      - {add: -1, track: renown, of: who}
    say: "{who} visits the pawnbroker."
  rest:
    about: "A knight sits out to recover."
    examples:
      - "I rest."
      - "I'm resting through the afternoon bouts."
      - "I need these bruises gone, so I'll take the day off."
      - "I lower myself into a barrel of hot water and stay there."
      - "Wake me on Thursday, I'll be in the straw with a poultice on."
      - "I lie under the wagon with raw steak over my eye."
      - "No banquet for me, just goose grease and twelve hours of sleep."
      - "She props her swollen ankle on a bucket and dozes in the sun."
    do:
      - {add: -2, track: bruises, of: who}
    say: "{who} rests."
  cry_foul:
    about: "A knight accuses {other} of breaking the rules of the lists."
    examples:
      - "I cry foul on {other}."
      - "Foul! That's a foul, {other}, and you know it."
      - "{other} should lose renown for that, I'm calling the judges."
      - "Marshal, look at {other}'s lance, there's iron under that paint."
      - "I storm over to the heralds shouting that {other} aimed at my horse."
      - "You were strapped into that saddle, {other}, I saw the buckles."
      - "I hold up my cut girth for the crowd and point at {other}."
      - "My lords, {other} struck after the trumpet, and I want the bout forfeit."
    do:
      - {add: -1, track: renown, of: other}
    say: "{who} cries foul on {other}."
