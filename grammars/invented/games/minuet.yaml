title: A Season at Bath
about: "Young people of small fortune look for love in 1811, and the GM plays Society."
tracks:
  reputation: {start: 4, min: 0, max: 7}
  attachment: {start: 0, min: 0, max: 7}
moves:
  stand_up_with:
    about: "A character asks {other} to dance."
    examples:
      - "I stand up with {other}."
      - "Will you stand up with me, {other}?"
      - "I'm standing up with {other} a second time, let them talk."
      - "If you are not engaged for the next two, {other}, might I have the honour?"
      - "I pencil my name on {other}'s card, against the supper waltz."
      - "As the fiddles begin I lead {other} to the top of the set."
      - "They are a couple short for the quadrille, {other}, shall we rescue them?"
      - "I cross the whole ballroom, bow, and hold out my glove to {other}."
    do:
      - {add: 1, track: attachment, of: other}
    say: "{who} leads {other} to the floor."
  cut:
    about: "A character publicly refuses to acknowledge {other}."
    examples:
      - "I cut {other}."
      - "I'm giving {other} the cut direct."
      - "I cut {other} dead in the Pump Room, reputation be hanged."
      - "I look {other} full in the face, then turn to admire a fern."
      - "I do not believe I am acquainted with anybody called {other}."
      - "When {other} bows, I put up my parasol and walk straight on."
      - "I greet every person in the box by name except for {other}."
      - "I leave {other}'s hand hanging in the air and call for my carriage."
    do:
      - {add: -1, track: reputation, of: other}
    say: "{who} does not know {other}."
  propose:
    about: "A character offers marriage to {other}."
    examples:
      - "I propose to {other}."
      - "Heaven help me, I'm proposing to {other}."
      - "My attachment's at six, so {other} is getting a proposal."
      - "I have two hundred a year and a damp parsonage, {other}, will you share them?"
      - "I go down on one knee in the wet shrubbery before {other}."
      - "Marry me, {other}, or tell me to go and I shall never speak of it again."
      - "I hold out my grandmother's garnet and ask {other} for a lifetime."
      - "Say I may speak to your father tonight, {other}, and make me happy."
    do:
      - {add: 2, track: attachment, of: other}
    say: "{who} makes {other} an offer."
  pine:
    about: "A character longs for someone in private."
    examples:
      - "I pine."
      - "I spend all of Tuesday pining."
      - "A good pine should put my attachment up."
      - "I sit in the window seat watching every carriage that isn't the right one."
      - "I take the dropped glove from my drawer and simply look at it."
      - "I send my dinner back untouched and sigh at the rain."
      - "Alone, I try how our initials would look together, then burn the paper."
      - "I lie awake going over all eleven words we exchanged on the stairs."
    do:
      - {add: 1, track: attachment, of: who}
    say: "{who} suffers in private."
  pay_calls:
    about: "A character visits the right people."
    examples:
      - "I pay calls."
      - "I'd better pay some calls and mend my reputation."
      - "A dull morning of paying calls for me."
      - "I leave my card at every good door in the Crescent."
      - "I sit a quarter of an hour with Lady Orde and admire her pug."
      - "In my best bonnet I take calf's foot jelly to the bishop's widow."
      - "I drink tea in five drawing rooms and agree with everything said."
      - "I wait upon my great-aunt and hear the full history of her gout."
    do:
      - {add: 1, track: reputation, of: who}
    say: "{who} does the rounds."
  swoon:
    about: "A character faints, or pretends to, in order to escape a scene."
    examples:
      - "I swoon."
      - "No way out of this but a swoon."
      - "I'm swooning, purely tactically."
      - "Oh, the heat, the room is going round, somebody fetch my salts."
      - "I put a wrist to my forehead and crumple onto the nearest sofa."
      - "Rather than answer, I slide gracefully down the wall with my eyes shut."
      - "I go white, drop my fan, and topple into the colonel."
      - "Having checked there's a rug behind me, I faint dead away."
    do:
      - {add: -1, track: reputation, of: who}
    say: "{who} is overcome."
  tongues_wag:
    about: "The GM tells a character that Society has noticed her conduct."
    examples:
      - "Tongues wag, {who}."
      - "Oh, tongues are going to wag about that."
      - "That costs you two reputation, {who}."
      - "You were seen without a chaperone, {who}, and by breakfast all Bath knows."
      - "{who}, your initials appear in the Chronicle, beside a very pointed remark."
      - "The dowagers raise their fans and whisper as you enter, {who}."
      - "Your invitation to the concert is withdrawn, {who}, with no reason given."
      - "The maid has talked, {who}, and mothers are steering their daughters away from you."
    do:
      - {add: -2, track: reputation, of: who}
    say: "{who} is talked about."
