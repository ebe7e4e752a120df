title: Hinterland
about: "Passengers from a downed bush plane walk out through the northern forest."
tracks:
  energy: {start: 4, min: 0, max: 6}
  food: {start: 2, min: 0, max: 6}
  distance: {start: 0, min: 0, max: 12}
moves:
  walk:
    about: "Cover some ground."
    examples:
      - "I walk."
      - "I keep heading south."
      - "Walking all day."
      - "I follow the river."
      - "I push on."
    do:
      - {add: 1, track: distance, of: who}
      - {add: -1, track: energy, of: who}
    say: "{who} walks on."
  forage:
    about: "Gather wild food."
    examples:
      - "I forage."
      - "I pick berries."
      - "Foraging along the bank."
      - "I dig for roots."
      - "I look for mushrooms."
      - "I go and find Food."
    do:
      - {add: 1, track: food, of: who}
    say: "{who} gathers what there is."
  fish:
    about: "Try to catch fish."
    examples:
      - "I fish."
      - "Going fishing."
      - "I drop a line in."
      - "I spear a trout."
      - "I net the shallows with my shirt."
    do:
      - {add: 2, track: food, of: who}
      - {add: -1, track: energy, of: who}
    say: "{who} tries the water."
  sleep:
    about: "Get some rest."
    examples:
      - "I sleep."
      - "I turn in."
      - "Sleeping under the spruce."
      - "I take a nap."
      - "Wake me at dawn."
    do:
      - {add: 2, track: energy, of: who}
    say: "{who} sleeps."
  feed:
    about: "Give food to {other}."
    examples:
      - "I feed {other}."
      - "Eat this, {other}."
      - "{other} gets my ration."
      - "One Food to {other}."
      - "I hand {other} the chocolate."
    do:
      - {add: -1, track: food, of: who}
      - {add: 1, track: energy, of: other}
    say: "{who} feeds {other}."
  first_aid:
    about: "Treat {other} for an injury."
    examples:
      - "First aid on {other}."
      - "I bandage {other}."
      - "I splint {other}'s arm."
      - "Show me that cut, {other}."
      - "I give {other} first aid."
      - "I clean {other}'s blisters."
    do:
      - {add: 1, track: energy, of: other}
    say: "{who} treats {other}."
  wait_up:
    about: "Slow down for {other}."
    examples:
      - "I wait up for {other}."
      - "I hang back with {other}."
      - "Take your time, {other}."
      - "Waiting for {other}."
      - "I go at {other}'s pace."
    do:
      - {add: -1, track: distance, of: who}
      - {add: 1, track: distance, of: other}
    say: "{who} waits for {other}."
  cold_check:
    about: "The GM has a character roll against the cold."
    examples:
      - "{who}, cold check."
      - "Roll for cold, {who}."
      - "Give me a cold check."
      - "You're soaked, {who}. Roll."
      - "{who}, test against the frost."
    do:
      - {add: -1, track: energy, of: who}
    say: "The cold finds {who}."
  spoilage:
    about: "The GM takes away some of a character's food."
    examples:
      - "Spoilage, {who}."
      - "{who}, lose a Food."
      - "It's gone mouldy. Cross it off."
      - "Ravens got your pack, {who}."
      - "That's spoilage for you, {who}."
    do:
      - {add: -1, track: food, of: who}
    say: "{who} has less to eat."
