title: Before There Was Weather
about: The first gods make a world by turns, and spoil one another's work.
tracks:
  clay: {start: 5, min: 0, max: 8}
moves:
  make:
    about: "A god brings a new thing into the world."
    examples:
      - "I make something."
      - "My go, and I'm making rivers."
      - "One clay for a new animal."
      - "I roll some mud between my palms, breathe on it, and it hops away."
      - "Let there be a second, smaller light, for people who get up at night."
      - "I pinch the edge of the plain up into a row of mountains."
      - "From my combed-out hair comes the first maize, standing in rows."
      - "She shakes her wet hands at the sky and the drops stick as stars."
    do:
      - {add: -1, track: clay, of: who}
    say: "{who} makes something new."
  yes_but:
    about: "A god adds a flaw to what {other} has made."
    examples:
      - "Yes, but, {other}."
      - "I've got a yes-but for {other}'s ocean."
      - "I'll spend a clay to put a catch in {other}'s one."
      - "Lovely bees, {other}, and now they've got a needle in the back end."
      - "While {other} is admiring the sea, I tip all my salt into it."
      - "Your people can have their fire, {other}, only it's always hungry."
      - "I take a bite from {other}'s moon so it never stays round."
      - "He lets {other}'s summer stand, except that it has to end every year."
    do:
      - {add: -1, track: clay, of: who}
    say: "{who} adds a catch to {other}'s work."
  teach:
    about: "A god shows the first people how to do something."
    examples:
      - "I teach them."
      - "They're eating it raw, I'd better teach them cooking."
      - "Teaching gets me a clay back, so here's weaving."
      - "I sit down among the shivering things and show them how to strike flint."
      - "No, little ones, the seed goes in the ground, watch my hands."
      - "I guide a girl's fingers over the reed until she gets a note."
      - "Hollow the log first and then sit in it, see, now you try."
      - "She scratches marks in the sand until the children can count to ten."
    do:
      - {add: 1, track: clay, of: who}
    say: "{who} teaches the people."
  start_over:
    about: "A god destroys a part of the world to use it again."
    examples:
      - "I start over."
      - "These wooden people are useless, I'm starting over."
      - "I'm scrapping the south and taking the clay back."
      - "I let it rain for a year until there's nothing left but smooth water."
      - "With one thumb I squash the giants back into a lump."
      - "Sorry, everyone down there, that was only a practice world."
      - "I roll up the desert like a mat and throw it in the fire."
      - "He swallows nine of the ten suns and wipes the sky clean."
    do:
      - {add: 2, track: clay, of: who}
    say: "{who} unmakes it."
  and_that_is_why:
    about: "A player ends a scene by saying what it explains about the world today."
    examples:
      - "And that is why."
      - "Ooh, I've got the and-that-is-why for this scene."
      - "I'll close it for a clay, that's why crows are black."
      - "Which is the reason, to this very day, that the rabbit has no tail."
      - "And ever since then the tide goes out twice daily, looking for her."
      - "So when you hear thunder, children, that's just those two still arguing."
      - "Scene ends there, and people have had to sleep every night from then on."
      - "You can still see the thumbprint, right under everybody's nose."
    do:
      - {add: 1, track: clay, of: who}
    say: "{who} tells why it is so."
