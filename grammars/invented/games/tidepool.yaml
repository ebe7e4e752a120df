title: Tidepool
about: "Cousins on holiday shrink to the size of shrimps at low water and must be back before the sea returns."
tracks:
  time: {start: 6, min: 0, max: 6}
  treasures: {start: 0, min: 0, max: 6}
moves:
  explore:
    about: "A child goes into an unknown part of the pool."
    examples:
      - "I explore."
      - "I want to explore behind the mussels."
      - "I'll use up one time exploring the deep end."
      - "I part the red weed like curtains and swim on through."
      - "Nobody's been inside that sunken bottle, so in I go."
      - "I follow the winkle's trail down the crack to see where it ends."
      - "I squeeze under the ledge, into the bit where the sun doesn't reach."
      - "Round and round I climb, up the inside of the empty whelk."
    do:
      - {add: -1, track: time, of: who}
    say: "{who} goes further in."
  mind_your_manners:
    about: "A child speaks politely to a creature of the pool."
    examples:
      - "I mind my manners."
      - "Best manners for the lobster, I think."
      - "Minding my manners, I go up to the blenny."
      - "Good afternoon, Mrs Anemone, what lovely tentacles, may we come past?"
      - "I bow to the hermit crab and admire his new house."
      - "Excuse me, sir, sorry to wake you, but are you the oldest limpet?"
      - "I shake each of the starfish's arms and say how do you do."
      - "Thank you so much for having us, your majesty, I tell the prawn."
    say: "{who} is very polite."
  pocket:
    about: "A child keeps a thing that she has found."
    examples:
      - "I pocket it."
      - "Ooh, I'm pocketing the pearl."
      - "That's one more for my treasures."
      - "The bit of blue sea glass goes straight into my shorts."
      - "Finders keepers, I say, and tuck the fish scale up my jumper."
      - "I wrap the tiny gold link in my hanky to take home."
      - "Nobody's using this urchin spine, so it's coming with me."
      - "I drop the mermaid's button in my bucket with the other things."
    do:
      - {add: 1, track: treasures, of: who}
    say: "{who} keeps it."
  go_back_for:
    about: "A child returns to fetch {other} out of danger."
    examples:
      - "I go back for {other}."
      - "We're not leaving, I'm going back for {other}."
      - "I don't care about the time, I'm fetching {other}."
      - "I turn round at the rim and dive down to where {other} is stuck."
      - "Hang on, {other}, I'm coming, don't let it close!"
      - "I was nearly safe, but I wade into the crab's cave after {other}."
      - "I retrace our whole route through the kelp, yelling for {other}."
      - "Auntie said stay together, so I swim against the current to get {other}."
    do:
      - {add: -1, track: time, of: who}
    say: "{who} won't leave {other}."
  swap:
    about: "A child trades a find with {other}."
    examples:
      - "I swap with {other}."
      - "Swaps, {other}? Mine's shinier."
      - "I'll do {other} a swap, treasure for treasure."
      - "My cowrie for your shark's tooth, {other}, and no take-backs."
      - "I hand {other} the ring pull and get the coral in return."
      - "You can have both my sequins, {other}, if I get the claw."
      - "{other} and I count to three and exchange what's in our fists."
      - "I trade my glowing pebble to {other} for that bit of net."
    say: "{who} trades with {other}."
