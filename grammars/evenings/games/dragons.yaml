title: "Hoard"
about: "Elderly dragons keep up appearances."
tracks:
  gold: {start: 2, min: 0, max: 8}
moves:
  raid:
    about: "A character plunders a town."
    examples:
      - "I raid a town."
      - "I plunder the village."
      - "I sack the city."
      - "I go pillaging."
      - "I burn the market and take the gold."
      - "I swoop on a caravan."
      - "I loot the castle."
      - "I go on a raid."
    do:
      - {add: 2, track: gold}
    say: "{who} raids."
  gift:
    about: "A character gives treasure to {other}."
    examples:
      - "I give {other} a gift."
      - "I send {other} a ruby."
      - "I present {other} with a crown."
      - "{other} gets a present."
      - "I share my gold with {other}."
      - "I make an offering to {other}."
      - "I hand {other} some treasure."
      - "I bestow a goblet on {other}."
    do:
      - {add: 1, track: gold, of: other}
    say: "{who} gives {other} a gift."
  slumber:
    about: "A character sleeps for a century."
    examples:
      - "I slumber."
      - "I sleep a hundred years."
      - "I nap on my hoard."
      - "I doze for a century."
      - "I curl up and sleep."
      - "I take the long sleep."
      - "I go to bed for an age."
      - "I snooze on my coins."
    do:
      - {add: 1, track: gold}
    say: "{who} slumbers."
  riddle:
    about: "A character challenges {other} to riddles."
    examples:
      - "I riddle {other}."
      - "I ask {other} a riddle."
      - "I challenge {other} to riddles."
      - "I pose {other} a puzzle."
      - "I stump {other}."
      - "{other} must answer my riddle."
      - "I test {other}'s wits."
      - "I set {other} a conundrum."
    do:
      - {add: -1, track: gold, of: other}
    say: "{who} riddles {other}."
