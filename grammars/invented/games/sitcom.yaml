title: Filmed Before a Live Audience
about: The players are the cast of a nineties sitcom about a family that runs a bowling alley.
tracks:
  laughs: {start: 3, min: 0, max: 10}
  trouble: {start: 0, min: 0, max: 6}
moves:
  catchphrase:
    about: "A character says the line that she says every week."
    examples:
      - "I say my catchphrase."
      - "Wait for it, wait for it, catchphrase."
      - "Easy laughs here, I'm dropping the catchphrase."
      - "I put my hands on my hips and go, not in my lanes, buster!"
      - "I turn to the audience and they all shout the line along with me."
      - "Well, butter my shoes, I say, for the hundredth time this season."
      - "I wait for the cheering to die down and deliver the words off the lunchbox."
      - "Everybody knows what's coming, so I lower my sunglasses and say the thing."
    do:
      - {add: 1, track: laughs, of: who}
    say: "{who} says the line."
  scheme:
    about: "A character announces a terrible plan."
    examples:
      - "I scheme."
      - "Gather round, I have a scheme."
      - "I'll take the trouble, I'm hatching a scheme."
      - "It's simple, I go on both dates at once and change hats in the kitchen."
      - "All we need is an identical hamster before Grandma gets back at six."
      - "I unroll a diagram showing how we pass the mailman off as a French count."
      - "What if we tell the health inspector that we're filming a movie about rats?"
      - "My eyes light up and I ask whether anybody still has that gorilla suit."
    do:
      - {add: 2, track: trouble, of: who}
      - {add: 1, track: laughs, of: who}
    say: "{who} has a plan."
  misunderstand:
    about: "A character overhears {other} and draws the wrong conclusion."
    examples:
      - "I misunderstand {other}."
      - "Can I totally misunderstand what {other} just said?"
      - "This calls for a misunderstanding between me and {other}."
      - "I hear {other} say it's got two weeks left and assume that means me."
      - "Through the vent I catch half of {other}'s phone call and start planning the wedding."
      - "Oh my gosh, a bun in the oven? {other} is having a baby!"
      - "{other} is talking about the old van, but I think it's about getting rid of Grandpa."
      - "I walk in on {other} rehearsing the play and believe every word of the murder."
    do:
      - {add: 1, track: trouble, of: other}
      - {add: 1, track: laughs, of: who}
    say: "{who} gets {other} completely wrong."
  pratfall:
    about: "A character falls over or crashes into something."
    examples:
      - "I do a pratfall."
      - "This scene needs a pratfall, and I volunteer."
      - "Going for cheap laughs, I fall over."
      - "I step onto the oiled lane carrying a wedding cake, and up go my feet."
      - "I lean casually on the counter flap, which is open, and vanish from view."
      - "My fingers stick in the ball and it takes me all the way to the pins."
      - "I back out of the room with great dignity, straight over the ottoman."
      - "I sit where the stool used to be and bring the tablecloth down with me."
    do:
      - {add: 2, track: laughs, of: who}
    say: "Down goes {who}."
  cutaway:
    about: "A player spends a laugh to show a short scene that adds a fact."
    examples:
      - "Cutaway."
      - "I'm buying a quick cutaway here."
      - "One laugh for a cutaway to last Thanksgiving."
      - "The screen goes wavy and we see me in 1978, hiding the spare key."
      - "Smash cut to the garage, where it turns out I've been keeping a goat."
      - "Here's my token: we flash to the day I sold the inspector a bad boat."
      - "We jump to five minutes earlier and watch me swap the salt and sugar."
      - "Quick shot of my bedroom, establishing that I own two hundred fake mustaches."
    do:
      - {add: -1, track: laughs, of: who}
    say: "{who} cuts away."
  hug_it_out:
    about: "A character makes peace with {other} as the soft music plays."
    examples:
      - "I hug it out with {other}."
      - "Come on, {other}, let's hug it out."
      - "Two minutes left, so {other} and I clear our trouble with a hug."
      - "I guess I was so busy winning, {other}, I forgot you're my best friend."
      - "The piano comes in and I sit on the stairs beside {other}, arms open."
      - "Aw, get over here, {other}, no trophy matters more than this family."
      - "I bring {other} a sundae with two spoons, and the audience goes aww."
      - "We both said things, {other}, and I'm sorry about your eyebrows. Bring it in."
    do:
      - {add: -2, track: trouble, of: who}
      - {add: -2, track: trouble, of: other}
    say: "{who} and {other} make up."
  guest_star:
    about: "A player spends laughs to bring a famous face into the episode."
    examples:
      - "I bring in a guest star."
      - "It's sweeps week, I want a guest star."
      - "Three laughs for a celebrity, here you go."
      - "The door opens and it's a real astronaut, asking to use our phone."
      - "I'm paying for a boy band's tour bus to break down right outside."
      - "The plumber turns around and the audience screams, because he's the heavyweight champion."
      - "Did I never mention that my college roommate is a famous country singer? Here she is."
      - "I cash these in, and the governor walks on as himself to huge applause."
    do:
      - {add: -3, track: laughs, of: who}
      - {add: -1, track: trouble, of: who}
    say: "{who} brings on a special guest."
