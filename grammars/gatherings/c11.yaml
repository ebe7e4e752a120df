game: master
gm: Morag
master: {name: Lady Grizel, needs: [shadows], wants: [Queen], fear: 4}
town: Kilbrack
reason: 3
characters:
  - {name: Hob, player: Euan, self_loathing: 2, weariness: 1, more_than_human: [outrun, water], less_than_human: [lie, drunk], connections: [Jeanie, Dominie Ross]}
  - {name: Mistress Needle, player: Shona, self_loathing: 1, weariness: 2, more_than_human: [sew, own], less_than_human: [blind, moonlight], connections: [Wee Davie, Elspeth]}
lines:
  - "Euan: That's my socks on the stove, by the way, naebody eat them."
  - "Shona: What's the forecast for the morn?"
  - "Morag: Worse. We're no going up any hill. So I've brought [My Life with Master:game]. | declares table"
  - "Euan: Who's running it?"
  - "Morag: Well, me, seeing as I carried it nine miles. | runs Morag"
  - "Shona: Does it have to be a man, the Master? Could it no be some auld dowager? [Lady Grizel:master]. | proposes table"
  - "Morag: Aye, it could. That's her. | agrees"
  - "Morag: What does she send you down the glen to fetch? | asks table needs"
  - "Euan: [Rent:needs]. | jokes table"
  - "Shona: [Folk's shadows:needs]. She's lost her own. | proposes table"
  - "Euan: Oh, that's braw. | agrees"
  - "Morag: And it's all so she can get [an invitation from the Queen:wants]. | declares table"
  - "Euan: Village is [Kilbrack:town]? | proposes table"
  - "Morag: [Kilbrack:town]. We'll keep the usual, [four:fear] for Fear and [three:reason] for Reason. | declares table"
  - "Shona: Is that a mouse?"
  - "Euan: He's in the bothy book. A couple fae Leeds named him Gerald."
  - "Morag: Euan, who's your minion? | asks Euan name"
  - "Euan: [Hob:name]. He's the gillie. | declares Euan"
  - "Morag: How much does he hate himself, nought to three? | asks Euan self_loathing"
  - "Euan: [Two:self_loathing]. | declares Euan"
  - "Morag: That leaves [one:weariness] for weariness. | declares Euan"
  - "Euan: And he [can outrun any deer, except over running water:more_than_human]. | declares Euan"
  - "Morag: Now the other kind, the thing he's hopeless at. In my last game a lassie had [can't climb stairs unless backwards:less_than_human], that sort of idea. | jokes Euan ; asks Euan less_than_human"
  - "Euan: Eh. [He cannae tell a lie:less_than_human]. | declares Euan"
  - "Morag: Unless? | asks Euan less_than_human"
  - "Euan: [He cannae tell a lie unless he's drunk:less_than_human]. | declares Euan"
  - "Shona: Pass the flask, on that note."
  - "Morag: That's Callum's good malt, go easy. Shona? | asks Shona"
  - "Shona: Somebody has to stitch the shadows on, so I'm [Mistress Needle:name], and [I can sew anything to anything, except my own wounds:more_than_human]. | declares Shona"
  - "Shona: Only the work's ruined her eyes, so [she's blind, except by moonlight:less_than_human]. Weariness [two:weariness], self-loathing [one:self_loathing]. | declares Shona"
  - "Morag: Who's she soft on, down in the village? | asks Shona connections"
  - "Shona: A herd boy, [Wee Davie:connections]. And her sister [Elspeth:connections], that thinks she's dead. | declares Shona"
  - "Euan: Hob leaves rabbits on the step for [Jeanie:connections] at the inn. | declares Euan"
  - "Euan: And, I don't know, [the minister:connections]? | proposes Euan"
  - "Euan: Actually no the minister, the schoolmaster. [Dominie Ross:connections]. | declares Euan"
  - "Shona: Did you text your mum we're off the hill?"
  - "Euan: There's one bar if you stand on the coal bucket."
  - "Morag: Wheesht now. It's Martinmas eve, and her ladyship has been ringing for you for an hour. | begins"
