game: master
gm: Dominique
master: {name: Madame Corbeau, needs: [shadows], wants: [young], fear: 4}
town: Sainte-Odile
reason: 4
characters:
  - {name: Gaspard, player: Tyler, self_loathing: 1, weariness: 2, more_than_human: [track, rain], less_than_human: [read, mirror], connections: [Colette, Doctor Roy]}
  - {name: Moth, player: Bea, self_loathing: 3, weariness: 0, more_than_human: [unseen, candle], less_than_human: [touch, gloves], connections: [Henri, Sister Agnes]}
  - {name: Big Remy, player: Sam, self_loathing: 2, weariness: 1, more_than_human: [pain, laughs], less_than_human: [lie, children], connections: [Lucie]}
lines:
  - "Tyler: The 417 was a parking lot, eh. An hour from Kanata."
  - "Bea: Did you get your winter tires on yet?"
  - "Tyler: Booked for Tuesday."
  - "Dominique: Okay. Narrator, set up a game of [Master:game]. I'm GM. | declares table ; runs Dominique"
  - "Dominique: I did some prep. You serve [Madame Corbeau:master], up above the village of [Sainte-Odile:town]. | declares table"
  - "Sam: What's she need from them? | asks table needs"
  - "Dominique: I was torn between blood and shadows."
  - "Bea: [Shadows:needs], blood's been done. | proposes table"
  - "Dominique: [Their shadows:needs] it is, and she wants [to be young again:wants]. | declares table"
  - "Sam: And the numbers? | asks table fear"
  - "Dominique: Fear's [4:fear], and Reason's also [4:reason], they're a sceptical bunch. | declares table"
  - "Tyler: So my guy's the gamekeeper, [Gaspard:name], and [he can track anyone anywhere, unless it's raining:more_than_human]. | declares Tyler"
  - "Dominique: What's he hopeless at? | asks Tyler less_than_human"
  - "Tyler: [He can't read, except in a mirror:less_than_human]. | declares Tyler"
  - "Dominique: Self-loathing? | asks Tyler self_loathing"
  - "Tyler: [Ten:self_loathing]. | jokes Tyler"
  - "Dominique: Out of three, bud. | objects"
  - "Tyler: Oh. [Two:self_loathing], and [one:weariness] weariness. | declares Tyler"
  - "Bea: Mine's called [Moth:name]. All [three:self_loathing] in self-loathing, weariness [nothing:weariness]. | declares Bea"
  - "Sam: Whose double-double is this?"
  - "Bea: Mine, the one with the X is Dom's."
  - "Bea: So, [she goes unseen, except near a candle:more_than_human], and, um, [she can't touch anybody unless she's wearing gloves:less_than_human]. | declares Bea"
  - "Dominique: Sam, you're up. | asks Sam"
  - "Sam: [Big Remy:name]. I kind of want him to be tough, but I don't know how to word it. | declares Sam"
  - "Tyler: [Feels no pain, unless someone laughs at him:more_than_human]? | proposes Sam"
  - "Sam: Oh, for sure. | agrees"
  - "Sam: And [he can't tell a lie, except to children:less_than_human]. I'll go [two:self_loathing] loathing and [one:weariness] weary. | declares Sam"
  - "Tyler: That's the same as me. I'll flip mine, [one:self_loathing] self-loathing, [two:weariness] weariness. | declares Tyler"
  - "Dominique: Who do you love in town? Two each. | asks all connections"
  - "Bea: The lamplighter, [Henri:connections], obviously. And [Sister Agnes:connections]. | declares Bea"
  - "Tyler: [Colette:connections] at the inn and [Doctor Roy:connections]. | declares Tyler"
  - "Sam: A little girl called [Lucie:connections]. | declares Sam"
  - "Bea: And [the mayor:connections]? | proposes Sam"
  - "Sam: Nah, I'll find one in play. | objects"
  - "Tyler: Is Marc ever coming back to game night?"
  - "Dominique: When the twins sleep, he says."
  - "Sam: So, never."
  - "Dominique: Hang on, before we get going, I want the big light off."
  - "Bea: Ooh, spooky."
  - "Dominique: Madame is at her dressing table with her back to you. Gaspard, she says, come closer. | begins"
