game: master
gm: Wolfgang
master: {name: Doctor Aschenbach, needs: [teeth], wants: [Academy], fear: 5}
town: Grauwald
reason: 3
characters:
  - {name: Pim, player: Saskia, self_loathing: 2, weariness: 1, more_than_human: [squeeze, eaten], less_than_human: [speak, singing], connections: [Greta, Old Anselm]}
  - {name: Hob, player: Luca, self_loathing: 0, weariness: 3, more_than_human: [lift, daylight], less_than_human: [animals, cats], connections: [Liesl, Brother Konrad]}
lines:
  - "Saskia: Sorry, my bike had a flat, I walked from the Ostbahnhof."
  - "Wolfgang: No problem, Luca is still eating. So, as I wrote, [My Life with Master:game], and I am the game master. | declares table ; runs Wolfgang"
  - "Luca: Is Ingrid not coming?"
  - "Wolfgang: She has the night shift. First we build the villain together. A name? | asks table master"
  - "Luca: [Herr Schulz:master], like my landlord. | jokes table"
  - "Saskia: Something with ashes. [Doctor Aschenbach:master]? | proposes table"
  - "Wolfgang: Good, I take it. | agrees"
  - "Wolfgang: What must he have from the people? | asks table needs"
  - "Luca: [Their teeth:needs]. | proposes table"
  - "Saskia: Ugh. Yes. | agrees"
  - "Wolfgang: And what he longs for is [to be let back into the Academy:wants], I decide that now. | declares table"
  - "Saskia: The village could be [Grauwald:town]. | proposes table"
  - "Luca: Fine by me. | agrees"
  - "Wolfgang: Then Fear [four:fear], Reason [three:reason], as normal. | declares table"
  - "Luca: He pulls teeth, Wolfgang. Fear should be [five:fear]. | proposes table"
  - "Wolfgang: You will regret it, but okay, [five:fear]. | declares table"
  - "Saskia: Is there still sparkling water?"
  - "Wolfgang: On the balcony. Now your minions. Saskia? | asks Saskia"
  - "Saskia: She is very small and she's called [Pim:name]. | declares Saskia"
  - "Wolfgang: You divide three points between self-loathing and weariness. | asks Saskia self_loathing"
  - "Saskia: [Two:self_loathing] self-loathing, [one:weariness] weariness. | declares Saskia"
  - "Luca: Mine is only tired. [Hob:name]. Weariness [three:weariness], and [zero:self_loathing] for the other. | declares Luca"
  - "Wolfgang: What can Hob do that no man can? | asks Luca more_than_human"
  - "Luca: [He can lift anything, except in daylight:more_than_human]. | declares Luca"
  - "Wolfgang: And the less than human? | asks Luca less_than_human"
  - "Luca: Eh, come back to me."
  - "Saskia: I have both. [She can squeeze through any gap, unless she has just eaten:more_than_human], and [she cannot speak, except by singing:less_than_human]. | declares Saskia"
  - "Luca: You'll sing all evening? The neighbours already wrote a note."
  - "Wolfgang: That was about the drilling."
  - "Saskia: For Hob, maybe [all animals flee from him, except cats:less_than_human]? | proposes Luca"
  - "Luca: Ah, perfetto. | agrees"
  - "Wolfgang: Two people in the village that you care for. | asks all connections"
  - "Saskia: [Greta:connections], who bakes, and [Old Anselm:connections] the gravedigger. | declares Saskia"
  - "Luca: The goose girl, [Liesl:connections]. | declares Luca"
  - "Wolfgang: One more. | asks Luca connections"
  - "Luca: A monk. [Brother Konrad:connections]. | declares Luca"
  - "Saskia: When is the last U-Bahn on a Wednesday?"
  - "Luca: Half past twelve or so."
  - "Wolfgang: Are we ready? Wait, I forgot the dice in the kitchen."
  - "Wolfgang: So. A bell rings in the cellar, and you both know what it means. | begins"
