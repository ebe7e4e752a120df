game: society
characters:
  - name: Theodora Quill
    virtue: [astronomy]
    fault: [correcting]
    lover: [Amory]
    unmarried_because: [refused]
  - name: Kitty Marchbanks
    virtue: [dancing]
    fault: [shopping]
    lover: [Fairfax]
    unmarried_because: [debts]
  - name: Honoria Blythe
    virtue: [generosity]
    fault: [gossip]
    lover: [Trevelyan]
    unmarried_because: [India]
  - name: Jemima Cole
    virtue: [wit]
    fault: [laziness]
    lover: [Rushworth]
    unmarried_because: [trade]
lines:
  - "Priya: Can everyone hear me? Narrator, we're doing Society for Noor's birthday."
  - "Noor: I'm thirty, so in this game I'm legally dead."
  - "Priya: You're a heroine. I'm all the men. Birthday girl first."
  - "Noor: Theodora Quill. She's had six proposals and refused every one, and now they've stopped asking."
  - "Becca: Queen."
  - "Sam: Wait, do I need a last name? I only got as far as Kitty."
  - "Alix: Marchbanks. It's on that biscuit tin."
  - "Sam: Kitty Marchbanks, heiress to nothing."
  - "Priya: Is that why she's single?"
  - "Sam: Yeah, her brother's debts. Anyone who marries her gets the bill."
  - "Becca: I'm Honoria Blythe, and I was in India with my father for all the good years and only just got off the boat."
  - "Alix: Come back to me, I'm doing the candles."
  - "Priya: Lovers, then. Noor?"
  - "Noor: Mr. Amory. He has a telescope and no idea how to use it, and he's dazzled by her astronomy."
  - "Sam: Is telescope a euphemism?"
  - "Noor: It's a telescope, Sam."
  - "Becca: Dibs on the name Fairfax."
  - "Sam: No! I was going to have Fairfax. I've written it on my hand, look."
  - "Becca: Oh my God, have him. I'll take Trevelyan. Major Trevelyan."
  - "Priya: So Fairfax is Kitty's. What does he love about her?"
  - "Sam: Her dancing."
  - "Becca: And the Major loves my generosity. I gave my shawl to a beggar and he saw. I made sure he saw."
  - "Alix: Does anyone have a lighter? I've been using the hob."
  - "Noor: Drawer under the kettle."
  - "Alix: Got it. Okay, so I'm Jemima Cole, we're loaded, but the money's from trade so nobody will have me. Buttons."
  - "Priya: And who comes round to buttons?"
  - "Alix: Some awful snob. Lord Rushworth. He falls for her beauty. No, her wit, I want to be rude to him."
  - "Priya: Faults. Group decision, no appeals. Theodora."
  - "Becca: Correcting people."
  - "Noor: That's not really a fault, it's more of a habit."
  - "Becca: Thank you for demonstrating."
  - "Priya: Carried. Kitty?"
  - "Alix: Flirting."
  - "Noor: With those debts it should be shopping. She cannot walk past a bonnet."
  - "Alix: Oh, shopping, yes."
  - "Sam: I feel seen, but fine."
  - "Priya: Honoria's got to be gossip, hasn't she? She's got years to catch up on."
  - "Becca: Happily."
  - "Sam: And for Jemima, laziness. She's been late to everything because she was lying down."
  - "Alix: I'm literally the only one standing up. But sure."
  - "Noor: Cake now or cake after?"
  - "Becca: Cake during. They were always eating cake."
  - "Priya: Phones in the middle, mind the icing."
  - "Sam: One photo first. Okay. Gone."
  - "Priya: That's everybody. Narrator, shall we begin?"
