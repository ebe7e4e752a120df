title: Junior Year
about: "Sixteen-year-olds in a cannery town work out who they are, while the GM plays every adult."
tracks:
  nerve: {start: 3, min: 0, max: 6}
  trouble: {start: 0, min: 0, max: 5}
  self: {start: 1, min: 0, max: 6}
moves:
  sneak_out:
    about: "A character leaves home without permission."
    examples:
      - "I sneak out."
      - "Grounded or not, I'm sneaking out tonight."
      - "Soon as they're asleep I sneak out, it's worth the trouble."
      - "I stuff pillows under my blanket and climb down onto the garage roof."
      - "Shoes in my hand, I skip the creaky stair and ease the back door shut."
      - "I wait for Dad to start snoring, then wheel my bike silently up the drive."
      - "The basement window doesn't latch, so I wriggle through it into the wet grass."
      - "I leave my radio playing so Mom thinks I'm in there, and hop the fence."
    do:
      - {add: 1, track: trouble, of: who}
      - {add: 1, track: nerve, of: who}
    say: "{who} is out after curfew."
  talk_back:
    about: "A character answers an adult with defiance."
    examples:
      - "I talk back."
      - "Yeah, no, I'm talking back to him."
      - "I'll burn a nerve and talk back to the principal."
      - "With respect, Coach, you peaked in high school and I don't plan to."
      - "You're not my father, Gary, you're just a guy who parks here."
      - "I stand up in class and tell Mrs Olsen her rule is idiotic."
      - "Why should I take life advice from somebody who hates her life, Mom?"
      - "Go ahead and give me detention, sir, you'll still be wrong."
    do:
      - {add: -1, track: nerve, of: who}
      - {add: 1, track: self, of: who}
    say: "{who} won't be told."
  dare:
    about: "A character challenges {other} to do something reckless."
    examples:
      - "I dare {other}."
      - "Double dare you, {other}, right now."
      - "I've got a dare for {other}, and it's a bad one."
      - "Five bucks says you won't climb the water tower, {other}."
      - "Go on, {other}, jump off the pier, unless you're too chicken."
      - "I dangle my uncle's truck keys at {other} and say, prove you can drive."
      - "Bet you haven't got the guts to pull that alarm, {other}."
      - "I dial the number, shove the phone at {other}, and make clucking noises."
    do:
      - {add: -1, track: nerve, of: other}
    say: "{who} dares {other}."
  cover_for:
    about: "A character lies to an adult to protect {other}."
    examples:
      - "I cover for {other}."
      - "Don't worry, {other}, I'll cover for you with your mom."
      - "Move that trouble onto me, I'm covering for {other}."
      - "No, officer, {other} was at my house all night doing algebra."
      - "I tell the vice principal the cigarettes in {other}'s locker are mine."
      - "Oh, {other} is at the nurse's office, ma'am, with a really awful nosebleed."
      - "I phone the school in my deepest voice and say {other} has the flu."
      - "It was me who dented the car, Mr Reyes, {other} wasn't even driving."
    do:
      - {add: -1, track: trouble, of: other}
      - {add: 1, track: trouble, of: who}
    say: "{who} covers for {other}."
  reinvent:
    about: "A character tries a new look or identity."
    examples:
      - "I reinvent myself."
      - "Over spring break I do a total reinvention."
      - "I want a point of self, so I'm reinventing again."
      - "I bleach my hair in the gas station sink and it comes out orange."
      - "From now on it's Alexandra, and I only drink black coffee."
      - "I show up Monday in my grandpa's army jacket, carrying a book of poems."
      - "I turn in my cheer uniform and come to lunch as a drummer."
      - "All the horse posters come down, and I pierce my own eyebrow."
    do:
      - {add: 1, track: self, of: who}
    say: "{who} is somebody new this week."
  busted:
    about: "The GM declares that an adult has caught a character."
    examples:
      - "You're busted, {who}."
      - "And that is you busted, mark it down."
      - "Take two trouble for that, {who}."
      - "The kitchen light clicks on, {who}, and your mother's sitting there in her robe."
      - "{who}, the intercom crackles and calls you to the office, where your dad's waiting."
      - "A flashlight hits you in the face, {who}, and it's the deputy."
      - "Your teacher lays the forged note beside the real signature and looks at you, {who}."
      - "{who}, your grandma found the bottle, and it's standing on your dinner plate."
    do:
      - {add: 2, track: trouble, of: who}
    say: "{who} has been caught."
  nerve_check:
    about: "The GM asks a character to roll against her fear of embarrassment."
    examples:
      - "{who}, make a nerve check."
      - "Give me a nerve roll before you knock."
      - "Ooh, that's going to need a nerve check, {who}."
      - "The whole cafeteria turns to stare, {who}, so roll to keep walking."
      - "Dice, please, {who}, let's see whether your voice cracks at the microphone."
      - "She's coming right over to your locker, {who}, roll not to bolt."
      - "I need a seven or better from you, {who}, or you freeze on stage."
      - "{who}, roll and tell me if you can get the words out."
    do:
      - {add: -1, track: nerve, of: who}
    say: "{who} swallows hard."
