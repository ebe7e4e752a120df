title: Periwig
about: "Minor nobles at Versailles compete for the right to hold the king's candle."
tracks:
  favour: {start: 2, min: 0, max: 8}
  livres: {start: 4, min: 0, max: 9}
moves:
  attend:
    about: "A character makes sure that the king sees her."
    examples:
      - "I attend."
      - "I go to the king's rising."
      - "I stand where he'll see me."
      - "Attending at supper."
      - "I follow the royal walk."
    do:
      - {add: 1, track: favour, of: who}
    say: "The king notices {who}."
  quip:
    about: "A character makes a joke at the expense of {other}."
    examples:
      - "I quip at {other}."
      - "Lovely coat, {other}. Your father's?"
      - "I mock {other}."
      - "I've got a quip for {other}."
      - "Is that a wig, {other}, or did it die there?"
      - "I make the room laugh at {other}."
    do:
      - {add: -1, track: favour, of: other}
    say: "{who} scores off {other}."
  gamble:
    about: "A character plays for high stakes."
    examples:
      - "I gamble."
      - "Deal me in, madame."
      - "I bet the vineyard."
      - "I join the queen's card table."
      - "A thousand on the knave."
    do:
      - {add: -1, track: livres, of: who}
    say: "{who} plays deep."
  petition:
    about: "A character asks the king for something."
    examples:
      - "I petition."
      - "Sire, a small pension?"
      - "I ask the king for a regiment."
      - "I hand him my petition."
      - "I beg for better rooms."
    do:
      - {add: -2, track: favour, of: who}
      - {add: 3, track: livres, of: who}
    say: "The king tells {who} that he will see."
  dance:
    about: "A character dances with {other}."
    examples:
      - "I dance with {other}."
      - "A minuet, {other}?"
      - "I lead {other} onto the floor."
      - "May I have this one, {other}?"
      - "{other} and I do the gavotte."
    do:
      - {add: 1, track: favour, of: who}
      - {add: 1, track: favour, of: other}
    say: "{who} dances with {other}."
  pull_rank:
    about: "A character claims precedence over {other}."
    examples:
      - "I pull rank on {other}."
      - "Dukes first, {other}."
      - "I go through the door ahead of {other}."
      - "That stool is mine by birth, {other}."
      - "I outrank {other} and I say so."
      - "Pulling rank, {other}, move."
    do:
      - {add: 1, track: favour, of: who}
      - {add: -1, track: favour, of: other}
    say: "{other} must give way to {who}."
  faint:
    about: "A character escapes a scene by swooning."
    examples:
      - "I faint."
      - "I swoon."
      - "Oh, my salts! Down I go."
      - "I collapse onto a sofa."
      - "Good moment to faint."
    do:
      - {add: -1, track: favour, of: who}
    say: "{who} is carried out."
  faux_pas:
    about: "The GM tells a character that she has broken etiquette."
    examples:
      - "{who}, that's a faux pas."
      - "Lose a favour, {who}."
      - "You knocked? One scratches. Faux pas."
      - "{who}, you just turned your back on the king. Minus one."
      - "That costs you a point of favour."
      - "Wrong bow, {who}, mark it."
    do:
      - {add: -1, track: favour, of: who}
    say: "The court stares at {who}."
