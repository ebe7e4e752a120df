game: master
gm: Rafa
master: {name: Don Evaristo, needs: [tears], wants: [daughter], fear: 4}
town: Agua Seca
reason: 4
characters:
  - {name: Chispa, player: Lupe, self_loathing: 1, weariness: 2, more_than_human: [fire, praying], less_than_human: [burns, wet], connections: [Padre Nacho, Inez]}
  - {name: Mudo, player: Danny, self_loathing: 2, weariness: 1, more_than_human: [walls, blue], less_than_human: [speak, dead], connections: [Dona Chelo, Beto]}
lines:
  - "Lupe: Forty more tamales and we're free. Spread it thinner, Danny."
  - "Danny: Tia Rosa said mine were fine."
  - "Rafa: We can make characters with our hands busy. Narrator, new game, [Master:game], I'm the GM. | declares table ; runs Rafa"
  - "Lupe: Is the Master the lady making us do two hundred tamales?"
  - "Danny: [Abuela:master]. Fear [ten:fear]. | jokes table"
  - "Rafa: She can hear you. No, he's a hacienda guy, [Don Evaristo:master], and he owns the only well. | declares table"
  - "Lupe: Then the town's gotta be [Agua Seca:town]. | proposes table"
  - "Rafa: Ha, yes. | agrees"
  - "Rafa: What's he take from them? | asks table needs"
  - "Danny: [Blood:needs]? | proposes table"
  - "Lupe: Everybody does blood. | objects"
  - "Lupe: [Tears:needs]. That's what's in the well. So we have to go make people cry. | proposes table"
  - "Rafa: Oh, that's messed up. [Tears:needs]. | declares table"
  - "Danny: And he just wants [his daughter to come home from the capital:wants]. | proposes table"
  - "Rafa: Works for me. | agrees"
  - "Rafa: I'm doing fours, so Fear [four:fear], Reason [four:reason]. Lupe, go. | declares table ; asks Lupe"
  - "Lupe: She's a kitchen girl who fell in the oven and came out, like, different. [Chispa:name]. [Fire obeys her, unless someone's praying:more_than_human]. | declares Lupe"
  - "Rafa: What's she unable to do? | asks Lupe less_than_human"
  - "Lupe: Hug people. So, um, [she burns anyone she touches, unless they're wet:less_than_human]. | declares Lupe"
  - "Danny: In a town with no water. Dang."
  - "Rafa: Did somebody put the penny in the steamer?"
  - "Lupe: I did, I can hear it. Is Marisol bringing the baby?"
  - "Rafa: After his nap. Danny? | asks Danny"
  - "Danny: I don't have a name yet but [he can't speak, except to the dead:less_than_human]. | declares Danny"
  - "Lupe: So they'd just call him [Mudo:name]. | proposes Danny"
  - "Danny: Yeah, they would. | agrees"
  - "Rafa: What's he amazing at? | asks Danny more_than_human"
  - "Danny: [He walks through walls, unless they're painted blue:more_than_human]. | declares Danny"
  - "Rafa: Self-loathing? | asks Danny self_loathing"
  - "Danny: Like [a two:self_loathing]. | declares Danny"
  - "Rafa: Weariness? | asks Danny weariness"
  - "Danny: Whatever's left. [One:weariness]. | declares Danny"
  - "Lupe: Flip it for me, weariness [two:weariness], self-loathing [one:self_loathing]. And my people are [Padre Nacho:connections] and the water seller, [Inez:connections]. | declares Lupe"
  - "Rafa: Who does Mudo hang around? | asks Danny connections"
  - "Danny: [Dona Chelo:connections], because she's almost dead so she can kinda hear him. And her grandson [Beto:connections]. | declares Danny"
  - "Lupe: Let me wash my hands before we start, I'm not getting masa on your dice."
  - "Danny: Are these the pork or the rajas? I lost track."
  - "Rafa: It'll be a surprise. Okay, we're playing. The well's down a foot this morning, and he's calling for you. | begins"
