game: master
gm: Odile
master: {name: Monsieur Carcajou, needs: [warmth], wants: [bishop], fear: 3}
town: Sainte-Perpetue
reason: 3
characters:
  - {name: Ti-Loup, player: Marc, self_loathing: 1, weariness: 2, more_than_human: [track, bells], less_than_human: [indoors, carried], connections: [Rosalie, Doctor Gagnon]}
  - {name: Agathe, player: Heather, self_loathing: 2, weariness: 1, more_than_human: [sleep, grieving], less_than_human: [freezes, mittens], connections: [Old Baptiste]}
  - {name: Stump, player: Raj, self_loathing: 0, weariness: 3, more_than_human: [tree, birch]}
lines:
  - "Heather: Is the plow ever coming, or do we live at your place now?"
  - "Odile: They do our street last, since my husband wrote that letter."
  - "Marc: So we have time for a long one. [The minions one:game]? | proposes table"
  - "Heather: Oh, sure, I've been wanting to try it. | agrees"
  - "Odile: Bon, I'll be the game master, which is also the Master. | runs Odile"
  - "Raj: I've only ever played Catan, just so everyone knows."
  - "Odile: It's nothing like. We need a village first. | asks table town"
  - "Marc: [Laval:town]. | jokes table"
  - "Odile: Horror, Marc, not despair. It's [Sainte-Perpetue:town], a lumber village. And up the river lives [Monsieur Carcajou:master]. | declares table"
  - "Heather: What if he's always cold? So he needs [the warmth out of people's bodies:needs]. | proposes table"
  - "Odile: I love it. | agrees"
  - "Raj: And what's the difference between needs and wants?"
  - "Odile: The want is from someone outside, that he can't force. | asks table wants"
  - "Raj: So like [a blessing from the bishop:wants]? | proposes table"
  - "Odile: You see, you're a natural. [The bishop's blessing:wants]. Gentle numbers, [three:fear] Fear, [three:reason] Reason. | declares table"
  - "Marc: Me, I'm [Ti-Loup:name], he was raised in the woods, and [he can track anyone, except when the church bells ring:more_than_human]. | declares Marc"
  - "Odile: His weakness? | asks Marc less_than_human"
  - "Marc: [He can't go indoors, unless he's carried:less_than_human]. | declares Marc"
  - "Heather: That's your cat. You've described your cat."
  - "Odile: How worn out is he? | asks Marc weariness"
  - "Marc: [Two:weariness]. So [one:self_loathing] for the self-loathing. | declares Marc"
  - "Heather: Okay, the housekeeper, [Agathe:name]. Um, [her lullaby puts anyone to sleep, unless they're grieving:more_than_human]. And, sorry, is it too Disney if [everything she touches freezes, unless she's wearing her mother's mittens:less_than_human]? I'm doing it anyway. | declares Heather"
  - "Odile: Points? | asks Heather self_loathing"
  - "Heather: She feels terrible about it, so [two:self_loathing] there, and [one:weariness] tired. | declares Heather"
  - "Raj: Sorry, that's Anita, she wants to know if I'm in a ditch."
  - "Marc: Tell her we have tourtiere for three days."
  - "Odile: And you, Raj? | asks Raj"
  - "Raj: A lumberjack? [Stump:name]. Can I put it all in one? [Three:weariness] weariness, [no:self_loathing] self-loathing. | declares Raj"
  - "Marc: [He fells any tree with one blow, except a birch:more_than_human]. | proposes Raj"
  - "Raj: Sure, yeah, that's good. | agrees"
  - "Odile: The rest we'll find for you on the way. You others, who do you love? | asks all connections"
  - "Marc: [Rosalie:connections], at the bakery. And [Doctor Gagnon:connections], who took my leg out of a trap. | declares Marc"
  - "Heather: Just the fiddler for now, [Old Baptiste:connections]. | declares Heather"
  - "Raj: Have we started? Is this the game?"
  - "Heather: Not yet, hon. Grab a butter tart."
  - "Odile: Now we have. Allons-y, first scene. | begins"
