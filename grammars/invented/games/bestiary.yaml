title: Drawn from Life
about: Monks and nuns travel to the edge of the map to finish the abbey's book of beasts.
tracks:
  pages: {start: 0, min: 0, max: 12}
  luck: {start: 4, min: 0, max: 6}
moves:
  track:
    about: "A character follows the traces of a beast."
    examples:
      - "I track it."
      - "I follow the prints."
      - "There's scorched grass going uphill, so that's the way I go, nose to the ground."
      - "Tracking the griffin."
      - "I poke the droppings to see how warm they are and which way it went."
      - "Feather by feather, I work my way along the gully after it."
      - "Can I pick up its track at the stream?"
    say: "{who} follows the trail."
  draw:
    about: "A character puts a beast's likeness in the book."
    examples:
      - "I draw it."
      - "Quick sketch."
      - "I get the vellum on my knee and start with the horns."
      - "Hold still, you lovely horror, I've nearly got your second head."
      - "That's a page, I'm drawing the cockatrice."
      - "Charcoal out, before it wakes."
      - "I grind some blue and paint in every scale, with a sheep for size."
      - "I only saw the tail, so I ink that and give the rest a dog's face."
      - "I add its picture to the book."
      - "She copies its outline from the reflection in her spoon."
      - "Drawing as fast as I can here."
    do:
      - {add: 1, track: pages, of: who}
    say: "{who} draws the beast."
  use_as_bait:
    about: "A character puts {other} forward to lure a beast."
    examples:
      - "I use {other} as bait."
      - "{other}, you're the bait."
      - "Unicorns like the pure of heart, {other}, so go and sit under that tree."
      - "I hang sausages on {other} and retire behind a rock."
      - "Just stand in the clearing, {other}, and bleat a bit."
      - "I nudge {other} towards the cave mouth to tempt it out."
    do:
      - {add: -1, track: luck, of: other}
    say: "{who} sets {other} out as bait."
  cite_authority:
    about: "A player makes a fact about a beast true by quoting an old book."
    examples:
      - "I cite an authority."
      - "According to Pliny, it can't turn left."
      - "Citing Isidore here, they're terrified of weasels."
      - "It is written that the creature falls asleep at the sound of Greek."
      - "I spend a luck, and the ancients say it sheds its wings in May."
      - "Aristotle is quite clear that these have no knees."
      - "I read in the abbey library that its breath smells sweet, so now it does."
      - "On good authority, it hates mirrors."
      - "As the blessed Ambrose tells us, the female is always nearby."
    do:
      - {add: -1, track: luck, of: who}
    say: "{who} has it on good authority."
  luck_roll:
    about: "The GM has a player roll to see whether things go badly."
    examples:
      - "Give me a luck roll."
      - "{who}, roll luck."
      - "Let's see if the wind changes on you, {who}, one die."
      - "Test your luck for me."
      - "There's a dry twig right by your sandal, {who}, roll and find out."
      - "High or low, {who}? Throw it and we'll see if the mother's home."
      - "That's a luck roll, I'm afraid."
    do:
      - {add: -1, track: luck, of: who}
    say: "{who} trusts to luck."
