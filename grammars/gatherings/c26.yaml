game: society
gm: Wes
characters:
  - {name: Theodosia Crane, player: Tamsin, lover: [Mr. Ravenel], virtue: [independence], fault: [competitive], unmarried_because: [beats], plot_points: [[archery], [loses], [hedge maze]]}
  - {name: Emmeline Rudd, player: Gus, lover: [Sir Piers Audley], virtue: [modesty], fault: [hypochondria], unmarried_because: [shy]}
  - {name: Lavinia Holt, player: Noor, lover: [Count Orsini], virtue: [drawing], fault: [extravagance], unmarried_because: [lawsuit], plot_points: [[caricature], [bailiffs]]}
wants:
  - {from: Emmeline Rudd, of: Theodosia Crane, want: [speak]}
  - {from: Lavinia Holt, of: Emmeline Rudd, want: [pearls]}
lines:
  - "Gus: Minus forty-one with the wind. The balloon launch is off."
  - "Noor: Did anyone tell Sanjay? He's still out there holding it."
  - "Wes: He's in the boot room. So, I gather I got voted game master in my absence. | runs Wes"
  - "Tamsin: That's how all the jobs get done here."
  - "Wes: I'm not doing [Master:game] in the polar night, we're gloomy enough. | jokes table"
  - "Wes: It's [Society:game]. Lawns. Sunshine. | declares table"
  - "Tamsin: Gus and I did ours on night watch. I'll read them both, he's got his mouth full."
  - "Tamsin: I'm [Theodosia Crane:name] and he's [Emmeline Rudd:name@Gus]. | declares Tamsin"
  - "Wes: Spinsters because? | asks all unmarried_because"
  - "Tamsin: Mine [beats every suitor at everything:unmarried_because], his is [too shy to come downstairs:unmarried_because@Gus]. | declares Tamsin"
  - "Gus: Mm-hm."
  - "Wes: And the gentlemen? | asks all lover"
  - "Tamsin: [Mr. Ravenel:lover] for me, he's keen on [her independence:virtue]. | declares Tamsin"
  - "Tamsin: And yours was [Colonel Audley:lover], wasn't it? | proposes Gus"
  - "Gus: No, I changed it. | objects"
  - "Gus: [Sir Piers Audley:lover]. Likes [her modesty:virtue]. | declares Gus"
  - "Noor: Is that the last real apple?"
  - "Wes: It's Chef's. He's named it. Don't. Faults for those two? | asks all fault"
  - "Noor: Well, Theodosia's [horribly competitive:fault], surely. | proposes Tamsin"
  - "Tamsin: More than anyone else's is. Yes. | agrees"
  - "Noor: And as the doctor on this base I'd like to suggest [hypochondria:fault] for Gus's. | proposes Gus"
  - "Gus: That toe was a funny colour. But fine. | agrees"
  - "Wes: Noor, what about yours? | asks Noor"
  - "Noor: Um, so [her fortune's tied up in a lawsuit:unmarried_because], and there's an Italian, [Count Orsini:lover], who admires [her drawing:virtue]. | declares Noor"
  - "Wes: She needs a name. | asks Noor name"
  - "Gus: [Lady Penguin:name]. | jokes Noor"
  - "Noor: [Lavinia Holt:name]. | declares Noor"
  - "Wes: Spending it before she's got it, I bet. [Extravagance:fault]. | proposes Noor"
  - "Noor: Oh, absolutely. | agrees"
  - "Noor: I'd like it if [he finds her caricature of him:plot_points], and then [the bailiffs come during a ball:plot_points]. | declares Noor"
  - "Tamsin: We've got [an archery match:plot_points], [she loses on purpose:plot_points], [a night in the hedge maze:plot_points]. Gus fell asleep before his. | declares Tamsin"
  - "Noor: When's the satellite window? I promised Mum I'd ring."
  - "Wes: Quarter to eleven, if Piet's fixed the dish. Any wants? | asks table"
  - "Gus: [Emmeline:want_from] wants [Theodosia:want_of] [to speak to Sir Piers for her:want]. | declares table"
  - "Noor: And [I:want_from] want [a loan of the pearls:want] from [you:want_of], Gus. | declares table"
  - "Tamsin: Do radios count as phones?"
  - "Wes: They do, but leave them on. Narrator, that's all of us, let's get under way. | begins"
