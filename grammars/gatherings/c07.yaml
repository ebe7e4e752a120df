game: master
gm: Joost
master: {name: Doctor Vermeulen, needs: [teeth], wants: [Academy], fear: 4}
town: Zwartdam
reason: 2
characters:
  - {name: Eel, player: Ines, self_loathing: 2, weariness: 1, more_than_human: [pipe, eaten], less_than_human: [stand, rain], connections: [Griet, Pastor Bloem]}
  - {name: Klaas, player: Mateusz, self_loathing: 0, weariness: 3, more_than_human: [smell, friend], less_than_human: [terrifies, asleep], connections: [Saskia]}
  - {name: The Porcelain Girl, player: Yuki, self_loathing: 1, weariness: 2, more_than_human: [trusts, smiles], less_than_human: [move, music], connections: [Hendrik, Saskia]}
lines:
  - "Ines: My supervisor sent comments at six on a Friday. I am not opening it."
  - "Joost: Good, then you are in the mood for [Master:game]. I lead, since I have the book. | declares table ; runs Joost"
  - "Joost: I prepared a bit. You serve [Doctor Vermeulen:master], above the town of [Zwartdam:town]. He needs [children's teeth:needs]. | declares table"
  - "Yuki: For what purpose?"
  - "Joost: That you may decide. What does he want from the world? | asks table wants"
  - "Mateusz: [Tenure:wants]. | jokes table"
  - "Ines: No but really, [to be readmitted to the Academy:wants], after a scandal. | proposes table"
  - "Joost: Yes, we do that. | agrees"
  - "Joost: Fear [4:fear], Reason [4:reason]. | declares table"
  - "Mateusz: With Reason so high it's too easy, no? Make it [2:reason]. | proposes table"
  - "Joost: On your own head. Reason [2:reason]. | declares table"
  - "Ines: I am something he found in the canal. [Eel:name]. [I can pass through any pipe, unless I have eaten:more_than_human]. | declares Ines"
  - "Joost: And less than human? | asks Ines less_than_human"
  - "Ines: [I cannot stand upright, except in the rain:less_than_human]. | declares Ines"
  - "Yuki: So in this country, no problem."
  - "Joost: Numbers? | asks Ines self_loathing"
  - "Ines: Loathing [two:self_loathing], weariness [one:weariness]. | declares Ines"
  - "Yuki: Mine the opposite, so [one:self_loathing] and [two:weariness]. She is a doll, she has no real name, only [the Porcelain Girl:name]. | declares Yuki"
  - "Mateusz: Whose bicycle is in the corridor? Mrs de Wit has put a note on it."
  - "Ines: Pavel's. He's in Lisbon until March."
  - "Yuki: For powers, um, [everyone trusts her, until she smiles:more_than_human]. But [she cannot move while watched, unless music is playing:less_than_human]. | declares Yuki"
  - "Joost: Horrible, thank you. Mateusz, you have nothing yet. | asks Mateusz"
  - "Mateusz: [Klaas:name], the old dog-catcher. Weariness [three:weariness], self-loathing [zero:self_loathing]. He is fine with himself, he only wants to sit. | declares Mateusz"
  - "Ines: Give him a nose. [He can smell a lie, except from a friend:more_than_human]. | proposes Mateusz"
  - "Mateusz: Okay, sold. | agrees"
  - "Mateusz: And [he terrifies every animal, unless it's asleep:less_than_human]. | declares Mateusz"
  - "Joost: Who in the town do you care about? | asks all connections"
  - "Ines: A washerwoman, [Griet:connections], and [Pastor Bloem:connections], who once threw me bread. | declares Ines"
  - "Yuki: The toymaker [Hendrik:connections]. And a girl who has a loose tooth, [Saskia:connections]. | declares Yuki"
  - "Mateusz: Can I have also [Saskia:connections]? | proposes Mateusz"
  - "Joost: Sharing is allowed, sure. | agrees"
  - "Ines: Is the rice cooker supposed to do that?"
  - "Yuki: Yes, it's singing. It means finished."
  - "Mateusz: My second person I will meet when we play."
  - "Joost: So. The bell rings in the laboratory, three times, and you all know what that means. Eel, you arrive first. | begins"
