game: master
characters:
  - name: Cinders
    self_loathing: 2
    weariness: 1
    more_than_human: [fire, lit]
    less_than_human: [coughs, outdoors]
    connections: [Matthias, Greta]
  - name: Mr. Pallid
    self_loathing: 0
    weariness: 3
    more_than_human: [walls, painted]
    less_than_human: [forget, dogs]
    connections: [Ottilie]
  - name: Hob
    self_loathing: 1
    weariness: 2
    more_than_human: [birds, owls]
    less_than_human: [eating, fed]
    connections: [Lotte, Bruno]
lines:
  - "Thandi: The drummer's stuck behind a jackknifed truck, so no rehearsal. Narrator, we're doing My Life with Master instead."
  - "Luca: We could rehearse without him."
  - "Thandi: We could, but then we'd know it's not him that's the problem."
  - "Bridie: Who's the boss this time?"
  - "Thandi: Maestro Kessler. He's building an organ, and every pipe needs somebody's last breath."
  - "Sol: That's an album."
  - "Luca: I'll stoke the boiler. Little burnt girl. Ash, or Ember, or, no, Cinders."
  - "Sol: I'm doing stats first. Zero Self-Loathing, three Weariness. I'm a butler who died and nobody told him he could stop."
  - "Thandi: Called?"
  - "Sol: Jeeves. No. Mr. Pallid."
  - "Bridie: Can someone kill that amp? It's picking up the taxis."
  - "Luca: Got it. So fire can't hurt her, unless she lit it herself."
  - "Thandi: And the Less?"
  - "Luca: She coughs so hard she can't get a sentence out, except outdoors."
  - "Bridie: I want to be sort of a goblin who lives in the garden. Hob. He can command rats."
  - "Sol: You did rats in the vampire game."
  - "Bridie: I did, didn't I. Birds, then. All birds do what he says, except owls."
  - "Luca: Why not owls?"
  - "Bridie: There's history."
  - "Sol: Pallid walks through walls, unless they're freshly painted."
  - "Thandi: The whole town's going to be out with brushes."
  - "Sol: It'll look lovely. And everybody forgets him the second he leaves the room. Except dogs."
  - "Luca: So he's a bassist."
  - "Sol: I'm right here, Luca."
  - "Thandi: Text from Ravi. He's moved one car length and he's had a pie."
  - "Bridie: Oh, that's mine, that's my Less. Hob can't stop eating. Candles, soap, anything, unless somebody's fed him by hand that day."
  - "Thandi: Revolting. Points for you two?"
  - "Bridie: One Self-Loathing, two Weariness."
  - "Luca: Snap."
  - "Thandi: She's a child who sets fires and she only hates herself one?"
  - "Luca: Yeah, okay, make it Self-Loathing two, Weariness one."
  - "Thandi: Who do you love? In town, nobody in the house."
  - "Luca: Matthias, the charcoal burner. And Greta from the bakery, who lets her sit by the back door."
  - "Bridie: I was going to have the baker."
  - "Luca: She'd go bankrupt."
  - "Bridie: True. Lotte, a little girl who feeds the ducks and thinks he's a big duck. And Bruno, the pig man."
  - "Sol: Only one for me. Ottilie, his widow. He introduces himself every afternoon."
  - "Thandi: Sol, what the hell."
  - "Sol: Her spaniel goes mad, and she can't think why."
  - "Bridie: I need a minute."
  - "Luca: Are we still paying for this room?"
  - "Thandi: Till ten, so suffer efficiently. Fear four, Reason three."
  - "Sol: We can roll on the floor tom."
  - "Bridie: He'll know."
  - "Luca: He's on the motorway, he knows nothing."
  - "Thandi: Count us in, Narrator. First scene."
