title: The Hendersons
about: "Deep-cover agents pose as an ordinary family in an Ohio suburb."
tracks:
  legend: {start: 4, min: 0, max: 6}
  secrets: {start: 0, min: 0, max: 8}
  loyalty: {start: 5, min: 0, max: 6}
moves:
  small_talk:
    about: "A character acts the friendly, boring neighbour."
    examples:
      - "I make small talk."
      - "Bit of small talk over the fence."
      - "My Legend needs work, so small talk at the bake sale."
      - "Morning, Bill, that lawn's coming in great, what are you feeding it?"
      - "I corner the mailman and go on about the Browns until he checks his watch."
      - "Oh, Marjorie, you must give me the recipe, is that marshmallow?"
      - "At the bowling alley I grumble about gas prices like I was born here."
      - "Hot enough for you, Officer? They say we might get rain by Sunday."
    do:
      - {add: 1, track: legend, of: who}
    say: "{who} is just like anybody."
  bug:
    about: "A character plants a listening device."
    examples:
      - "I bug the room."
      - "While we're over for dinner I'm bugging his den."
      - "Let's get Secrets coming in, I plant a bug."
      - "I ask for the bathroom and stick a microphone behind the headboard instead."
      - "Happy birthday, Colonel, it's a desk clock, and I've built a transmitter into it."
      - "Unscrewing the mouthpiece, I drop the little disc in and screw it back."
      - "I sew a wire into the lining of the engineer's golf bag."
      - "Pretending to hunt for my earring, I press the gadget under her coffee table."
    do:
      - {add: 2, track: secrets, of: who}
      - {add: -1, track: legend, of: who}
    say: "{who} leaves an ear behind."
  cover_for:
    about: "A character lies to an outsider to explain a slip by {other}."
    examples:
      - "I cover for {other}."
      - "Don't worry, {other}, I'm covering for you."
      - "I'll cover before {other} loses any more Legend."
      - "Oh, {other} picked that up from a Polish grandmother, it only comes out when startled."
      - "I tell the neighbours {other} is in Tampa, nursing a sick aunt."
      - "Digging at midnight? That's just {other}, crazy about those tomatoes."
      - "I laugh and assure the agent that {other} was home playing canasta with me."
      - "That's no radio mast, Bill, {other} is putting up a clothesline."
    do:
      - {add: 1, track: legend, of: other}
    say: "{who} smooths it over for {other}."
  report:
    about: "A character informs the Centre that {other} is wavering."
    examples:
      - "I report {other}."
      - "This is going in my report, {other}."
      - "I'm reporting {other} and taking the Loyalty."
      - "I add a coded postscript saying {other} has begun to enjoy church."
      - "Comrade, it pains me, but {other} cried at the Fourth of July parade."
      - "At the car wash I tell our controller about {other}'s secret savings account."
      - "In invisible ink, I recommend that {other} be recalled for evaluation."
      - "The Centre should know that {other} has missed two meetings to coach Little League."
    do:
      - {add: 1, track: loyalty, of: who}
      - {add: -1, track: loyalty, of: other}
    say: "{who} informs on {other}."
  go_native:
    about: "A character finds that she truly loves something in her false life."
    examples:
      - "I go native."
      - "Honestly, I think I'm going native here."
      - "Knock off a Loyalty, I've gone native over the dishwasher."
      - "I call this place home, and for once I'm not acting."
      - "The broadcast starts, and I turn it off to finish watching the ball game."
      - "I try to remember my mother's street and find I'd rather think about our porch."
      - "God help me, I really do want to win that pie contest."
      - "When Marjorie says I'm her best friend, I realise that she's mine too."
    do:
      - {add: 2, track: legend, of: who}
      - {add: -1, track: loyalty, of: who}
    say: "{who} forgets to pretend."
