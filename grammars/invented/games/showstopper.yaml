title: Showstopper
about: Home bakers compete very politely in a marquee on the hottest weekend of the year.
tracks:
  time: {start: 6, min: 0, max: 8}
  flair: {start: 1, min: 0, max: 7}
moves:
  take_a_risk:
    about: "A baker attempts a strange flavour or an ambitious structure."
    examples:
      - "I take a risk."
      - "It's a risk, but I'm doing it, this is the semi-final."
      - "I'm behind on flair, so I'll risk something mad."
      - "I'm putting blue cheese in the brownies and nobody can stop me."
      - "I've never tried it at home, but I'm building a working gingerbread windmill."
      - "They asked for two tiers, so I start lining tins for five."
      - "I tip in the whole bottle of rosewater, knowing how that judge feels about it."
      - "I decide to hang the entire cake upside down from a thread of caramel."
    do:
      - {add: 2, track: flair, of: who}
      - {add: -2, track: time, of: who}
    say: "{who} is being very brave."
  start_over:
    about: "A baker throws away a failure and makes it again, rerolling the dice."
    examples:
      - "I start over."
      - "No, it's ruined, I'm starting over."
      - "I'll pay two time and reroll the sponge."
      - "The custard goes in the bin and I crack six fresh eggs."
      - "That was salt, wasn't it? Right, clean bowl, from the top."
      - "I scrape the burnt sugar into the sink and put on another pan."
      - "These are flat as beer mats, so I'm weighing out a second batch."
      - "I drop the dead dough on the floor and reach for the flour again."
    do:
      - {add: -2, track: time, of: who}
    say: "{who} begins again."
  pitch_in:
    about: "A baker leaves her own bench to help {other}."
    examples:
      - "I pitch in for {other}."
      - "Mine's cooling, so I'm pitching in at {other}'s bench."
      - "I'll give {other} one of my time."
      - "What do you need, {other}? Give me the piping bag, I'll do the edges."
      - "I run across and hold up {other}'s roof while the icing sets."
      - "I stand fanning {other}'s mousse with a baking tray as hard as I can."
      - "You do the glaze, {other}, and I'll get these out of their moulds."
      - "With ten seconds left I'm throwing raspberries onto {other}'s tarts with both hands."
    do:
      - {add: -1, track: time, of: who}
      - {add: 1, track: time, of: other}
    say: "{who} helps {other}."
  present:
    about: "A baker carries her work to the judges and describes it."
    examples:
      - "I present."
      - "Deep breath, I'm presenting my bake."
      - "Ready or not, I'll present it and count my flair."
      - "This is a cardamom and pear cathedral, and it's meant to lean like that."
      - "I carry the tray up the tent with tiny steps and set it before them."
      - "Judges, I've made my grandmother's honey cake in the shape of her bungalow."
      - "I turn the good side to the front, hand over the knife and step back."
      - "What you have there is twelve identical eclairs, or nine, and they're rustic."
    do:
      - {add: 1, track: flair, of: who}
    say: "{who} faces the judges."
  oven_check:
    about: "The GM makes {who} roll to see how the bake has come out."
    examples:
      - "{who}, oven check."
      - "I'll need an oven check on that, {who}."
      - "Everything's in? Then roll the oven for me."
      - "Your timer's beeping, {who}, so throw the dice and see whether it rose."
      - "{who}, there's a smell of smoke from your bench. Roll, and don't get a one."
      - "Moment of truth, give me two dice to learn if the middle is raw."
      - "You opened the door too early, {who}, so roll for that soufflé at minus two."
      - "Skewer goes in, {who}. On a five or better it comes out clean."
    do:
      - {add: -1, track: time, of: who}
    say: "{who} opens the oven."
