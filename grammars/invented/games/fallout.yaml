title: Shelter Nineteen
about: "Sixty years after the bombs, a failing bunker has to send people to the surface."
tracks:
  rads: {start: 0, min: 0, max: 8}
  rations: {start: 4, min: 0, max: 8}
moves:
  go_topside:
    about: "A character leaves the shelter."
    examples:
      - "I go topside."
      - "Somebody has to, so I'm heading topside."
      - "My rads are low, I'll do the topside run."
      - "I tape my cuffs, pull down the mask and climb the long ladder."
      - "Open the outer door, and if I'm not back by dark, shut it."
      - "I shoulder the hatch up and squint at my first real sunlight."
      - "Wrapped in Grandma's lead apron, I walk out into the ash."
      - "I ride the freight lift to the surface with an empty sack and a shovel."
    do:
      - {add: 1, track: rads, of: who}
      - {add: 1, track: rations, of: who}
    say: "{who} goes up."
  scrub:
    about: "A character decontaminates {other}."
    examples:
      - "I scrub {other}."
      - "Into the shower, {other}, you're getting scrubbed."
      - "I'll wash a couple of rads off {other}."
      - "I hose {other} down in the airlock until the counter stops chattering."
      - "Arms out, {other}, eyes shut, this soap takes the skin with it."
      - "I shave {other}'s head and bag the hair along with the boots."
      - "With a yard brush and cold water I get the grey dust off {other}."
      - "Those clothes go in the furnace, {other}, and you go in the tub."
    do:
      - {add: -2, track: rads, of: other}
    say: "{who} scrubs {other} down."
  barter:
    about: "A character trades with the surface people."
    examples:
      - "I barter."
      - "Let's see if she'll barter for the pump."
      - "I'll trade two rations for it."
      - "Six tins of peaches for that fan belt, and I'll throw in the opener."
      - "I spread our spare light bulbs on a blanket and point at his goat."
      - "Real aspirin, still in the foil, what'll you give me for it?"
      - "I offer the ferryman my boots in exchange for the map."
      - "We haggle until a sack of beans gets me a working filter."
    do:
      - {add: -2, track: rations, of: who}
    say: "{who} makes a trade."
  quote_the_manual:
    about: "A character cites the shelter's rules to bring {other} into line."
    examples:
      - "I quote the manual at {other}."
      - "The manual is very clear about this, {other}."
      - "I'm docking {other} a ration, by the manual."
      - "Section four, {other}: no resident shall admit a stranger, however small."
      - "I open the orange binder and read {other} the page on hoarding."
      - "A calm citizen is a living citizen, {other}, rule one, say it with me."
      - "From memory I give {other} the Founders' whole paragraph about curfew."
      - "Regulation thirty says you hand that radio in, {other}, and you know it."
    do:
      - {add: -1, track: rations, of: other}
    say: "{who} reads {other} the rules."
  exposure:
    about: "The GM tells a player that she has taken radiation."
    examples:
      - "That's exposure, {who}."
      - "{who}, mark exposure for the walk back."
      - "Take two rads for that."
      - "Your counter goes from clicks to a scream, {who}, add it to your sheet."
      - "The black rain soaks through your hood, and that's going to cost you."
      - "{who}, you drank from the crater, so you're getting a dose."
      - "There's a taste of metal in your mouth, {who}, move your marker up two."
      - "Your badge has turned completely dark, {who}, tick off a couple of boxes."
    do:
      - {add: 2, track: rads, of: who}
    say: "{who} takes a dose."
