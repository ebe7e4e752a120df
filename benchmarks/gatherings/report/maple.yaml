game: society
characters:
  - name: Clementine Ward
    virtue: [archery]
    fault: [competitive]
    lover: [Sinclair]
    unmarried_because: [duel]
  - name: Eliza Hartwell
    virtue: [letters]
    fault: [fainting]
    lover: [Okafor]
    unmarried_because: [will]
  - name: Prudence Bell
    virtue: [thrift]
    fault: [sarcasm]
    lover: [Montague]
    unmarried_because: [lighthouse]
lines:
  - "Dez: Plow's not coming till morning, so you're all sleeping here. Narrator, fire up Society."
  - "Corinne: Is this the one where you take my phone?"
  - "Dez: It's the one where Malik takes your phone."
  - "Malik: And I've been looking forward to it."
  - "Jo: Can we do the boys first? I feel like I'll know who I am once I know who I'm into."
  - "Dez: That's a troubling sentence, but sure."
  - "Jo: Mr. Okafor. Shipping fortune, never smiles, great coat."
  - "Malik: Mine's a himbo. Lord Montague. Rich, sweet, keeps buying horses by accident."
  - "Corinne: I don't have a guy, I have a backstory. Her last fiance got killed in a duel and now everybody thinks she's bad luck."
  - "Dez: Who's she?"
  - "Corinne: Oh, sorry. Clementine Frost."
  - "Malik: You just looked out the window."
  - "Corinne: I did just look out the window. Ward. Clementine Ward."
  - "Dez: Malik, who's landing the himbo?"
  - "Malik: Miss Prudence Bell. And he is in awe of her thrift. She told him you can wash a shirt and wear it again and he had to sit down."
  - "Jo: Is the oven supposed to be beeping?"
  - "Dez: It's preheated. Can you throw the pierogies in? Top rack."
  - "Jo: On it. Keep going, I can hear."
  - "Dez: How's a catch like Prudence still available?"
  - "Malik: Grew up in a lighthouse. She's met four people."
  - "Corinne: Okay, I'll take a Captain Sinclair. And the thing he loves is, is it too much if she's good with pistols?"
  - "Dez: Given the fiance, it raises questions."
  - "Corinne: Archery, then. That's ladylike. He loves her archery."
  - "Jo: Twenty minutes. So I'm Eliza Hartwell, I decided by the stove. He's never seen her, but they've been writing about a boundary dispute for two years and he's in love with her letters."
  - "Malik: Per my last sonnet."
  - "Dez: And what's stopped her marrying?"
  - "Jo: Too picky? No. Her grandfather's will. She loses the house if she marries before she's twenty-five, and that's next month."
  - "Dez: Great, ticking clock. Now everybody else tells you what's wrong with you."
  - "Corinne: Like Thanksgiving."
  - "Malik: Clementine's competitive. Like, she will body a child at croquet."
  - "Jo: Seconded."
  - "Corinne: That's the best fault so far, right? I'm winning?"
  - "Dez: Prudence. Cheap?"
  - "Jo: Can't be, that's her virtue. Sarcasm. And he never notices."
  - "Malik: Oh, wow, sarcasm, how will I ever manage."
  - "Dez: That's a yes. Eliza?"
  - "Corinne: She should be a disaster in person. Fainting. On purpose, to get out of conversations."
  - "Jo: Tactical fainting. I'm in."
  - "Malik: Did the lights just flicker?"
  - "Dez: If they go it's only more period."
  - "Corinne: Let me text my mom that I'm not in a ditch. Okay."
  - "Dez: Phones on the ottoman. We'll work out who wants what from who as we go."
  - "Jo: Somebody listen for the timer."
  - "Malik: I shall ring for a servant."
  - "Dez: Okay, we're officially playing. Corinne, you've got the first scene."
