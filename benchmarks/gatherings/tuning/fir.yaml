game: master
characters:
  - name: Mister Crake
    self_loathing: 1
    weariness: 2
    more_than_human: [lie, written]
    less_than_human: [shake, drunk]
    connections: [Polly, Hobbs]
  - name: Dimity
    self_loathing: 2
    weariness: 1
    more_than_human: [unseen, mirrors]
    less_than_human: [weeps, stage]
    connections: [Albert, Winnie]
lines:
  - "Saskia: They won't need us till act three, they're still relighting the staircase. Narrator, give us My Life with Master."
  - "Jules: In the green room? With that smell?"
  - "Saskia: It's atmosphere. The Master is Signor Bellini, he runs a puppet theatre, and he wants puppets that bleed."
  - "Ferdie: So it's about our director."
  - "Saskia: Any resemblance. Who are you?"
  - "Ferdie: Box office. Long coat, ink on the cuffs. They call me Mister Crake."
  - "Jules: Can I do the numbers first? I can't think till I've done the numbers. Two and one."
  - "Saskia: Which is the two?"
  - "Jules: The loathing."
  - "Ferdie: Then I'll go opposite, for contrast. One Self-Loathing, two Weariness."
  - "Saskia: Now one thing you're uncannily good at, with a catch."
  - "Ferdie: He always knows a lie when he hears it. Unless it's written down, he'll believe anything that's written down."
  - "Jules: Like you and your reviews."
  - "Ferdie: Luminous, Jules. The Argus said luminous."
  - "Jules: I'm the understudy. She's been the understudy for nineteen years. Maud."
  - "Saskia: My costume's sitting on something. Whose banana is this?"
  - "Ferdie: That's a prop, don't eat it."
  - "Jules: She can go unseen anywhere, people's eyes just slide off, except she shows up in mirrors."
  - "Saskia: Gorgeous. And the affliction?"
  - "Jules: Can't remember anything. No, that'll be a pain to play. She weeps, constantly, except on stage."
  - "Ferdie: Where she's never allowed."
  - "Jules: Where she's never allowed."
  - "Saskia: Was that the tannoy? Was that us?"
  - "Ferdie: It was for wardrobe. Could mine have a hump?"
  - "Saskia: Does it stop him doing anything?"
  - "Ferdie: Not really, I just know where there's one I could borrow. Forget it. His hands shake too badly to hold anything, except when he's drunk."
  - "Saskia: And people in town. Who do you moon over?"
  - "Ferdie: Polly, who sells the oranges. She said bless you once when he sneezed."
  - "Jules: I've got Albert the lamplighter, and a little girl called Winnie who comes to every matinee."
  - "Ferdie: Ooh, can I share Winnie?"
  - "Jules: Get your own."
  - "Ferdie: Constable Hobbs, then. He's never once heard Hobbs tell a fib. It's restful."
  - "Saskia: So that's Crake and Maud."
  - "Jules: Hm. When you say it back I don't like it. What's that fabric, the thin one, the nightie in act two?"
  - "Ferdie: Dimity."
  - "Jules: That's her. She's Dimity, not Maud."
  - "Saskia: Crake and Dimity. Sounds like a shop that sells candles."
  - "Ferdie: How frightened is everyone?"
  - "Saskia: Fear four, Reason three. It's a provincial audience."
  - "Jules: What do we do if they call us in the middle?"
  - "Saskia: They've been on that staircase since two o'clock."
  - "Ferdie: Can somebody loosen my corset first? Just the top."
  - "Jules: Breathe out. There."
  - "Ferdie: Oh, I can see colours."
  - "Saskia: Beginners, please. Narrator, curtain up."
