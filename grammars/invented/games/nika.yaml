title: Nika
about: "Blue and Green chariot partisans turn a bad day at the races into a rising against Justinian."
tracks:
  voice: {start: 3, min: 0, max: 6}
  bruises: {start: 0, min: 0, max: 5}
moves:
  chant:
    about: "A character gets a crowd shouting the same words."
    examples:
      - "I chant."
      - "Okay, let's get a chant going in the cheap seats."
      - "I've got some voice left, so I'll chant about the tax collector."
      - "I stamp on the bench and yell one word until thirty thousand people join in."
      - "Out with the prefect! Out with the prefect! Come on, you fishmongers, louder!"
      - "She makes up a filthy couplet about the empress and has the whole tier singing it."
      - "Standing on the fountain, I call the first line and let the dockers roar it back."
      - "We clap in threes and shout the prisoners' names at the imperial box, over and over."
    do:
      - {add: -1, track: voice, of: who}
    say: "The crowd takes up {who}'s cry."
  torch_it:
    about: "A character sets fire to a building of the state."
    examples:
      - "I torch it."
      - "That's the records office? Yeah, torch it."
      - "This'll earn me bruises, but I'm torching the guardhouse."
      - "I tip the lamp oil over the tax rolls and drop my candle on top."
      - "We shove a cart of burning straw right up against the palace gate."
      - "Let the emperor read his new laws by the light of his own stables."
      - "He lobs a flaming rag through the senate window and waits for the curtains to catch."
      - "I kick the chestnut seller's brazier into the scaffolding around the baths."
    do:
      - {add: 1, track: bruises, of: who}
      - {add: 1, track: voice, of: who}
    say: "Smoke rises behind {who}."
  make_common_cause:
    about: "A character sets aside the racing feud and allies with {other}."
    examples:
      - "I make common cause with {other}."
      - "Fine, common cause, {other}, but only until Sunday."
      - "Can I make common cause with {other} even though we're different colours?"
      - "I knot my green scarf to the blue one {other} wears and hold them up."
      - "They hanged your man beside mine, {other}. Today we have the same enemy."
      - "I cross the track with empty hands and offer {other} my two hundred porters."
      - "Forget who broke whose nose last spring, {other}, and march with us."
      - "In front of both clubs I kiss {other} on each cheek and declare the feud over."
    do:
      - {add: 1, track: voice, of: who}
      - {add: 1, track: voice, of: other}
    say: "{who} and {other} stand together."
  drag_clear:
    about: "A character hauls {other} out of a crush or a beating."
    examples:
      - "I drag {other} clear."
      - "I'll take the bruises, just let me drag {other} clear."
      - "Hang on, {other}, I'm dragging you clear of this."
      - "I get a fistful of tunic and heave {other} out from under the stampede."
      - "Grab my belt, {other}, I'm pulling you up onto the wall before the horses come."
      - "She ducks between the clubs and tows {other} into a bakery by the ankles."
      - "With {other} over my shoulder I barge a way out through the north gate."
      - "I yank {other} behind a column just as the shield wall rolls past."
    do:
      - {add: 1, track: bruises, of: who}
      - {add: -1, track: bruises, of: other}
    say: "{who} pulls {other} out."
  take_sanctuary:
    about: "A character shelters in a church."
    examples:
      - "I take sanctuary."
      - "Four bruises, I'm done, I'm taking sanctuary."
      - "Is Saint Lawrence's still standing? Then sanctuary, please."
      - "I run the length of the nave and wrap both arms around the altar."
      - "Father, bar the door, they wouldn't dare draw steel in God's house."
      - "He crawls into the convent chapel and lets the sisters bandage his head."
      - "I spend the night under the icons, where the soldiers can't lawfully touch me."
      - "I hammer on the monastery gate and beg for the abbot's protection."
    do:
      - {add: -2, track: bruises, of: who}
    say: "The church doors close behind {who}."
