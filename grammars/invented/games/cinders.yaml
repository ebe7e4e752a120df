title: Cinders
about: Rival fairy godmothers each have one girl, one night and the same prince.
tracks:
  sparkle: {start: 5, min: 0, max: 7}
  prospects: {start: 1, min: 0, max: 8}
moves:
  transform:
    about: "A godmother turns something humble into something grand."
    examples:
      - "I transform it."
      - "Right, what's in this garden that I can transform?"
      - "One sparkle and the cabbage is a carriage."
      - "I tap each mouse on the nose and get six dappled horses."
      - "Twirl for me, child, and that flour sack becomes silver silk."
      - "The lizard shoots up to six feet tall, in livery and a powdered wig."
      - "I wave the wand over two jam jars until they're dancing slippers."
      - "She blows on the cobweb and it hardens into a diamond tiara."
    do:
      - {add: -1, track: sparkle, of: who}
      - {add: 1, track: prospects, of: who}
    say: "{who} waves her wand."
  meddle:
    about: "A godmother spoils the arrangements of {other}."
    examples:
      - "I meddle with {other}'s plans."
      - "A little meddling is in order, {other}, dear."
      - "{other}'s prospects are far too good, I'm knocking them down."
      - "I leave a saucer of cheese where {other}'s horses will smell it."
      - "Oh dear, {other}, I seem to have put the palace clock forward an hour."
      - "Just as {other}'s girl curtsies, I give her the hiccups."
      - "I swap the place cards so {other}'s goddaughter sits by the deaf admiral."
      - "One tug on a loose thread, and {other}'s beautiful gown starts to unravel."
    do:
      - {add: -1, track: prospects, of: other}
    say: "{who} meddles with {other}."
  make_an_entrance:
    about: "A godmother stages her girl's arrival."
    examples:
      - "I make an entrance."
      - "Everyone's seated? Good, now we make our entrance."
      - "Big entrance for two prospects, please."
      - "The doors swing wide, the orchestra falters, and there she is on the staircase."
      - "I blow out every candle except the ones around my girl as she walks in."
      - "We arrive an hour late, across the lake, pulled by swans."
      - "Herald, announce the Princess of Nowhere, and do it with all the trumpets."
      - "She descends through the skylight in a slow shower of rose petals."
    do:
      - {add: 2, track: prospects, of: who}
    say: "{who}'s girl arrives."
  compare_notes:
    about: "A godmother trades gossip with {other}."
    examples:
      - "I compare notes with {other}."
      - "Truce, {other}, shall we compare notes?"
      - "{other} and I both need sparkle, so let's have a gossip."
      - "Come behind this fern, {other}, and I'll tell you what the footman told me."
      - "I bring {other} a sherry and swap what we've each heard about the queen."
      - "Mine says he only talks about dogs, {other}, what does yours say?"
      - "Perched on the chandelier, I trade stepmother stories with {other}."
      - "You tell me who's in the blue mask, {other}, and I'll tell you who's bankrupt."
    do:
      - {add: 1, track: sparkle, of: who}
      - {add: 1, track: sparkle, of: other}
    say: "{who} and {other} put their heads together."
  beat_the_clock:
    about: "A godmother rushes her girl away before the magic fails."
    examples:
      - "I beat the clock."
      - "That's the ninth chime, I've got to beat the clock."
      - "I'll drop a prospect to get her out before midnight."
      - "Leave the shoe, girl, leave it, just run for the gates!"
      - "I bundle her into the coach while its wheels are already going orange."
      - "No time for kissing, your sleeves are turning back to sacking, move!"
      - "We go out through the kitchens at a sprint, shedding pearls that turn into peas."
      - "She snatches the child mid-waltz and whisks her down the back stairs."
    do:
      - {add: -1, track: prospects, of: who}
    say: "{who} races midnight."
