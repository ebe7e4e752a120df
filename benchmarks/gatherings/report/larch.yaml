game: master
characters:
  - name: Errata
    self_loathing: 3
    weariness: 0
    more_than_human: [remembers, names]
    less_than_human: [touch, gloves]
    connections: [Tomas, Bettina]
  - name: Gallows
    self_loathing: 1
    weariness: 2
    more_than_human: [lock, invited]
    less_than_human: [slow, chased]
    connections: [Mirren, Abel]
  - name: Wick
    self_loathing: 2
    weariness: 1
    more_than_human: [dark, fog]
    less_than_human: [terrified, alone]
    connections: [Josephine]
lines:
  - "Ximena: I sent chapter four to my advisor and I'd like to not be a person for a while."
  - "Ben: Good news about that. Narrator, load up My Life with Master."
  - "Oluwaseun: Remind me, this is the one where a brilliant narcissist controls your whole life and you can't leave?"
  - "Ben: For five to seven years, yes. He's Doctor Aurelian, and he's writing a book with everything in it, and whatever goes in the book disappears from the town."
  - "Ximena: Then I'm the proofreader. Errata."
  - "Hattie: That's annoyingly good. I was going to be Steve."
  - "Ben: There's still time to be Steve."
  - "Ximena: She remembers everything she's ever seen or heard, other than names."
  - "Oluwaseun: I'm whoever gets sent out to collect things. Tall, stooped. They cut him down too late, so he goes by Gallows."
  - "Hattie: Is there oat milk, or did the medievalists get it?"
  - "Ben: Behind the sign that says it's not ours."
  - "Oluwaseun: No lock can keep him out, unless he's been invited in. Then he can't even work the handle."
  - "Ben: Oh, that's neat. Stats, while you're there?"
  - "Oluwaseun: Weariness one, Self-Loathing two."
  - "Ximena: All Self-Loathing for me. Three and zero. Don't anybody say anything."
  - "Hattie: Okay, not Steve. I'm the kid who holds the candle while he writes. Wick."
  - "Ben: More than Human?"
  - "Hattie: Fireproof, maybe?"
  - "Ximena: When would that come up?"
  - "Hattie: It's a library, I was going to make it come up. No, okay. He sees perfectly in the dark, except in fog. So the candle's not even for him."
  - "Ben: What ruins Errata's life?"
  - "Ximena: Whatever she touches gets soaked in ink. She can't touch anything without wrecking it, unless she's got someone else's gloves on."
  - "Oluwaseun: Someone else's, specifically."
  - "Ximena: She has to ask. It's mortifying."
  - "Hattie: Is that your advisor? Your phone just buzzed."
  - "Ximena: It's an out of office. It's been eleven minutes and he's left the country."
  - "Ben: Gallows, your flaw."
  - "Oluwaseun: He's unbearably slow, except when he's being chased. Which sounds more tired than guilty, actually. Flip my numbers, Weariness two, Self-Loathing one."
  - "Hattie: Then I'll have his old ones, two Self-Loathing and one Weariness. And Wick's too terrified to talk to anybody, unless they're alone."
  - "Ben: Last thing, townspeople you're attached to."
  - "Ximena: How can I be, if I can't do names?"
  - "Ben: You the player can do names."
  - "Ximena: Tomas the glover, obviously. And Bettina, who teaches the infants their letters."
  - "Oluwaseun: The hangman."
  - "Hattie: Your own hangman?"
  - "Oluwaseun: He was very apologetic. Abel. And Mirren, the woman who cut the rope."
  - "Hattie: I have Josephine, who keeps bees, for the wax. Do I need another?"
  - "Ximena: You could have a little friend. A Peter."
  - "Hattie: No, no Peter. Just her. All eggs, one basket."
  - "Ben: Fear four, Reason three, and the town's already lost its Tuesdays."
  - "Oluwaseun: When does the building lock?"
  - "Hattie: Midnight, but I've wedged the side door with a Festschrift."
  - "Ximena: First time anyone's opened it."
  - "Ben: Any questions? More of a comment?"
  - "Oluwaseun: None."
  - "Ben: Narrator, the minions are made. Take it away."
