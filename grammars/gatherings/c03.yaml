game: master
gm: Hilary
master: {name: Maestro Orlovsky, needs: [breath], wants: [Archbishop], fear: 5}
town: Saint Odile
reason: 3
characters:
  - {name: Bellows, player: Gareth, self_loathing: 1, weariness: 2, more_than_human: [lift, Sunday], less_than_human: [speak, sung], connections: [Mrs Pask, Little Emmy]}
  - {name: Sister Moth, player: Winnie, self_loathing: 3, weariness: 0, more_than_human: [dark, snow], less_than_human: [candle, hand], connections: [Anselm, Dorothea]}
lines:
  - "Gareth: Were we flat in the Stanford or was that the organ?"
  - "Winnie: The tenors were flat. Colin was in a different piece."
  - "Hilary: We've the vestry until ten. Narrator, we're playing [My Life with Master:game]. | declares table"
  - "Winnie: And you're in charge, are you?"
  - "Hilary: I'm game master, yes. | runs Hilary"
  - "Hilary: First we invent the monster you work for. What's he called? | asks table master"
  - "Gareth: [Colin:master]. | jokes table"
  - "Winnie: Something foreign with a baton. [Maestro Orlovsky:master]? | proposes table"
  - "Hilary: Oh, very good. | agrees"
  - "Hilary: And what must he take from the townspeople? | asks table needs"
  - "Gareth: [Their last breaths:needs], in jam jars, I thought. | proposes table"
  - "Hilary: [Last breaths:needs] it is. And what he longs for is [a word of praise from the Archbishop:wants]. | declares table"
  - "Winnie: Is that urn still hot?"
  - "Gareth: Tepid. Marjorie's locked the biscuits up again."
  - "Hilary: The town's [Saint Odile:town], and I'll set Fear at [five:fear] and Reason at [three:reason]. Now, your minions. | declares table ; asks all"
  - "Gareth: I pump the organ. Great big lump, answers to [Bellows:name]. | declares Gareth"
  - "Hilary: Three points, shared between self-loathing and weariness. | asks Gareth self_loathing"
  - "Gareth: He's mostly tired. [Two:weariness] on weariness, [one:self_loathing] on the other. | declares Gareth"
  - "Winnie: I'll have all [three:self_loathing] in self-loathing, thank you, and [nought:weariness] weariness. She's a lapsed nun. | declares Winnie"
  - "Hilary: Called? | asks Winnie name"
  - "Winnie: [Sister Moth:name]. | declares Winnie"
  - "Hilary: Something each of you does superhumanly, with a catch. | asks all more_than_human"
  - "Gareth: [He can lift anything, except on a Sunday:more_than_human]. | declares Gareth"
  - "Winnie: [She's invisible in the dark, unless there's snow on the ground:more_than_human]. And the poor thing [can't look away from a candle, unless someone holds her hand:less_than_human]. | declares Winnie"
  - "Gareth: That's my phone, it'll be Rhian about the lift. No, it's the bank."
  - "Hilary: What can't Bellows do? | asks Gareth less_than_human"
  - "Winnie: [Count rests, unless he's glared at:less_than_human]. | jokes Gareth"
  - "Gareth: Thank you, altos. [He can't speak, unless it's sung:less_than_human]. | declares Gareth"
  - "Hilary: Then two people in town you're fond of from afar. | asks all connections"
  - "Gareth: [Mrs Pask:connections], who does the flowers, and her granddaughter, [Little Emmy:connections]. | declares Gareth"
  - "Winnie: The lamplighter, naturally. [Anselm:connections]. | declares Winnie"
  - "Hilary: Perhaps her old abbess as well, [Dorothea:connections]? | proposes Winnie"
  - "Winnie: Yes, that'll hurt nicely. | agrees"
  - "Gareth: Before we begin, who's got the key to the side door?"
  - "Winnie: It's under Saint Peter, where it always is."
  - "Hilary: Then from the top, everyone. Let's play. | begins"
