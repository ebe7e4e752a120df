game: master
characters:
  - name: Tack
    self_loathing: 1
    weariness: 2
    more_than_human: [outrun, carrying]
    less_than_human: [indoors, kitchen]
    connections: [Rosie, Garrick]
  - name: Nanny Rook
    self_loathing: 2
    weariness: 1
    more_than_human: [obey, orphans]
    less_than_human: [hideous, firelight]
    connections: [Edwin, Clara]
  - name: Mumbles
    self_loathing: 3
    weariness: 0
    more_than_human: [dead, murdered]
    less_than_human: [understand, shouting]
    connections: [Hester]
  - name: Lucian
    self_loathing: 0
    weariness: 3
    more_than_human: [charm, married]
    less_than_human: [weak, blood]
    connections: [Violet, Amos]
lines:
  - "Steph: Quiz is cancelled, the man's got shingles. I've brought a backup. Narrator, My Life with Master."
  - "Gaz: I revised rivers for this."
  - "Steph: You all work for Lady Ashby, up at the hall. Her son died and she's auditioning replacements."
  - "Nadia: Grim. I'm the nanny. Nanny Rook."
  - "Col: Whose round is it?"
  - "Fliss: Yours, since about June."
  - "Col: Same again? Don't do me while I'm gone."
  - "Gaz: Stable lad. Tack. He can outrun anything on legs, as long as he's not carrying something."
  - "Steph: She's mainly going to send you to fetch things."
  - "Gaz: Then I'll get there dead quick."
  - "Fliss: Can I be one of the sons that didn't work out? Gorgeous, about two hundred years too pale. Sebastian."
  - "Nadia: Your ex is Sebastian."
  - "Fliss: Oh my God, is that why it came so easy? Lucian. He's Lucian."
  - "Steph: What's his gift?"
  - "Fliss: He can charm anybody, unless they're happily married. And he's too weak to lift a teacup, except just after he's had blood."
  - "Nadia: Any child will obey her, instantly. Apart from orphans."
  - "Gaz: And the bad one?"
  - "Nadia: She's hideous. People cross themselves. Except by firelight, then you can see who she was."
  - "Col: They'd no salt and vinegar so I got scampi. Who am I?"
  - "Fliss: You said not to do you."
  - "Col: I thought you would anyway. Er. I live in the crypt and I can talk to the dead."
  - "Steph: Except?"
  - "Col: Except the murdered ones. They're not speaking to me."
  - "Nadia: Why not, Col?"
  - "Col: That's why it's three Self-Loathing and no Weariness."
  - "Gaz: Call him Mumbles."
  - "Col: Yeah, go on, Mumbles. And that does the other one, nobody living can understand him unless he's shouting."
  - "Steph: Rest of you, numbers. Adds up to three."
  - "Fliss: Weariness three. He's exhausted by being looked at."
  - "Nadia: Two loathing, one weary."
  - "Gaz: Other way about for me, Weariness two, Self-Loathing one. No, we're using that stool, sorry, mate."
  - "Steph: Tack's not got a weakness yet."
  - "Gaz: Can't read?"
  - "Nadia: Nobody can read, it's seventeen whatever."
  - "Gaz: True. He panics indoors, then. Anywhere but a kitchen."
  - "Steph: And who've you got in the village?"
  - "Gaz: Rosie at the dairy and Garrick the blacksmith."
  - "Nadia: Two she brought up, who got away. Edwin and Clara. They're grown now and they pretend not to know her."
  - "Fliss: Violet, who's his real mum. And the doctor."
  - "Steph: Name for the doctor?"
  - "Fliss: Actually not a doctor, a butcher, for obvious reasons. Amos."
  - "Col: Can mine be dead?"
  - "Steph: Has to have a pulse."
  - "Col: Hester, then, the bell ringer. She's deaf as a post so everybody shouts at her. I fit right in."
  - "Steph: Beautiful. Fear four, Reason three, keep the dice out of the wet."
  - "Gaz: If the Danube comes up, I'm ready."
  - "Steph: Narrator, we're all sorted, so off we go."
