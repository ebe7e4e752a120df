game: society
gm: Chidi
characters:
  - {name: Araminta Cole, player: Ngozi, lover: [Viscount Harrowby], virtue: [head for business], fault: [haggl], unmarried_because: [trade], plot_points: [[auction], [ledger], [garden]]}
  - {name: Felicity Marsh, player: Bisi, lover: [Reverend Amory], virtue: [kindness], fault: [late], unmarried_because: [missed], plot_points: [[umbrella], [rival], [on time]]}
  - {name: Miss Winter, player: Amaka, lover: [Mr. Sable], virtue: [pianoforte], fault: [grudge], unmarried_because: [guardian]}
  - {name: Letitia Bloom, player: Tunde, lover: [Captain Rourke], fault: [show]}
wants:
  - {from: Felicity Marsh, of: Araminta Cole, want: [carriage]}
  - {from: Miss Winter, of: Letitia Bloom, want: [letters]}
  - {from: Captain Rourke, of: Araminta Cole, want: [investment]}
lines:
  - "Bisi: Third Mainland was locked, I'm telling you, I left home since two."
  - "Ngozi: You left home at five, we saw your status."
  - "Chidi: It's okay, we've not started. Narrator, we want [Society:game]. I'm the one anchoring. | declares table ; runs Chidi"
  - "Amaka: So it's Bridgerton."
  - "Chidi: With more clothes. Ngozi, oya. | asks Ngozi"
  - "Ngozi: My name is [Araminta Cole:name]. I have money, but [my father made it in trade:unmarried_because], so they're all forming for me. | declares Ngozi"
  - "Chidi: Who will stop forming? | asks Ngozi lover"
  - "Ngozi: [Viscount Harrowby:lover]. He respects [my head for business:virtue]. | declares Ngozi"
  - "Tunde: Her fault is that [she haggles over everything:fault]. Even at a funeral. | proposes Ngozi"
  - "Amaka: Correct. | agrees"
  - "Ngozi: I will [outbid him at an auction:plot_points], then [find the fraud in his ledger:plot_points], then [he will kneel down in the garden:plot_points]. | declares Ngozi"
  - "Chidi: Bisi. We already know the fault. | asks Bisi fault"
  - "Amaka: [Always late:fault]. | proposes Bisi"
  - "Bisi: You people are wicked. No wahala, I accept. | agrees"
  - "Bisi: In fact that's why she's single, [she missed her own wedding:unmarried_because]. [Felicity Marsh:name]. | declares Bisi"
  - "Chidi: And the man? | asks Bisi lover"
  - "Bisi: [Reverend Amory:lover]. | declares Bisi"
  - "Chidi: Virtue? | asks Bisi virtue"
  - "Bisi: [Kindness:virtue]. She's late because she stops to help people. | declares Bisi"
  - "Tunde: Who has the small chops? Amaka, that tray is for everybody."
  - "Amaka: Emeka finished the puff-puff before he left, don't look at me."
  - "Bisi: For my story put [sharing an umbrella:plot_points], [a rival from Bath:plot_points], and at last [she reaches church on time:plot_points]. | declares Bisi"
  - "Amaka: Mine doesn't tell people her first name. Just [Miss Winter:name]. [Her guardian chases every suitor away:unmarried_because]. | declares Amaka"
  - "Ngozi: Her own should be [Mr. Darcy:lover]. | proposes Amaka"
  - "Amaka: That one is married, abeg. | objects"
  - "Amaka: [Mr. Sable:lover], who cries when [she plays the pianoforte:virtue]. | declares Amaka"
  - "Chidi: I'm giving her [holding grudges:fault], and that's final. | declares Amaka"
  - "Chidi: Tunde, you can't hide. | asks Tunde"
  - "Tunde: [Letitia Bloom:name], fine girl, going to marry [Captain Rourke:lover]. The rest is private. | declares Tunde"
  - "Bisi: [Showing off:fault]. | proposes Tunde"
  - "Tunde: Is it showing off if it's true? Okay, okay. | agrees"
  - "Ngozi: Did they bring light? I can't hear the gen."
  - "Chidi: It's the inverter. Now, the map. | asks table"
  - "Bisi: [Felicity:want_from] is begging [Araminta:want_of] for [the use of her carriage:want]. | declares table"
  - "Amaka: Letitia has some old letters of mine. [I:want_from] want [those letters back:want] from [her:want_of]. | declares table"
  - "Tunde: Can [my Captain:want_from] be wanting [an investment:want] from [Araminta:want_of]? | proposes table"
  - "Ngozi: Let him bring a proposal. Yes. | agrees"
  - "Chidi: Drop your phones. Both phones, Ngozi. Oya, let's start. | begins"
