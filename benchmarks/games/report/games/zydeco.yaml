title: Two Hundred Miles to Lafayette
about: "A road drama about a broke zydeco band touring dance halls in a dying van."
tracks:
  groove: {start: 2, min: 0, max: 6}
  cash: {start: 2, min: 0, max: 8}
  weariness: {start: 0, min: 0, max: 5}
moves:
  solo:
    about: "A musician steps forward and plays alone over the band."
    examples:
      - "I solo."
      - "Give me sixteen bars, I'm taking a solo."
      - "I'll spend a groove and solo till they scream."
      - "I step to the edge of the stage and stretch that accordion wide open."
      - "Down on my knees, I go at the rubboard until a spoon flies off."
      - "Lay back, y'all, this chorus belongs to me and my fiddle."
      - "I shut my eyes and bend one guitar note until the dancers stop to look."
      - "Everybody drops out and I tear around the drum kit all by myself."
    do:
      - {add: -1, track: groove, of: who}
      - {add: 1, track: cash, of: who}
    say: "{who} takes it away."
  back_up:
    about: "A musician plays in support of {other}."
    examples:
      - "I back {other} up."
      - "Go on, {other}, I'm backing you up."
      - "I'll feed {other} some groove with a bit of backup."
      - "I lay a fat, simple bass line under {other} and stay out of the way."
      - "When {other}'s voice cracks, I slide in underneath with the low harmony."
      - "Take it wherever you want, {other}, I'll hold the two-step steady."
      - "I catch {other}'s eye and chop out the chords so the bridge is easy to find."
      - "Switching to brushes, I play soft enough to make {other} sound like an angel."
    do:
      - {add: 1, track: groove, of: other}
    say: "{who} locks in behind {other}."
  pass_the_hat:
    about: "A musician asks the crowd for money."
    examples:
      - "I pass the hat."
      - "They seem happy, so I'm passing the hat."
      - "We need cash for a tyre, the hat's going round."
      - "Folks, that van don't run on applause, so dig deep for us."
      - "I carry the pickle jar from table to table, shaking it and smiling."
      - "Five dollars gets you a request, and ten gets you none of my jokes."
      - "I kick the fiddle case open on the sidewalk and point at it hopefully."
      - "Between songs I send my left boot down the bar to collect tips."
    do:
      - {add: 2, track: cash, of: who}
    say: "{who} takes up a collection."
  drive:
    about: "A musician takes the wheel for the next stretch."
    examples:
      - "I drive."
      - "Toss me the keys, I'll drive tonight."
      - "I can stand one more weariness, so I'm driving."
      - "I take us over the swamp bridge at four in the morning, window down."
      - "Y'all get some sleep, I'll have us in Beaumont by sunup."
      - "Coffee between my knees, I nurse the van along at forty through the rain."
      - "I slide behind the wheel and follow a sugarcane truck for ninety miles."
      - "Scoot over, you're weaving, I've got it from here to the state line."
    do:
      - {add: 1, track: weariness, of: who}
      - {add: -1, track: cash, of: who}
    say: "{who} gets the band down the road."
  clear_the_air:
    about: "A musician talks out a quarrel with {other}."
    examples:
      - "I clear the air with {other}."
      - "Before the show, {other} and I are going to clear the air."
      - "This feud's all weariness, {other}, so I'm clearing the air."
      - "We haven't spoken since Houston, {other}, and I want to say my part."
      - "I sit by {other} at the motel pool and bring up the songwriting credit, gently."
      - "It stung when you dropped my waltz, {other}. Tell me what I did."
      - "Over gas station boudin, I ask {other} if we can talk about last night."
      - "I was jealous, {other}, and you were rude. Can we start there and fix it?"
    do:
      - {add: -1, track: weariness, of: who}
      - {add: -1, track: weariness, of: other}
    say: "{who} has it out with {other}."
