title: Vigil for Aunt Orla
about: "A family sits up overnight with a dead woman who has not quite left."
tracks:
  candles: {start: 4, min: 0, max: 5}
  grief: {start: 3, min: 0, max: 6}
moves:
  toast:
    about: "A mourner raises a glass and praises the dead."
    examples:
      - "I make a toast."
      - "Fill up, I've a toast to give."
      - "One more toast, and that's a grief off."
      - "To Orla, who never once paid for a dog licence."
      - "I lift my whiskey to the woman who taught me to swim."
      - "Here's to the worst driver and the best neighbour in the county."
      - "I tap my glass, stand, and say she fed half this street."
      - "May she find heaven up to her standards, and drink up, all of you."
    do:
      - {add: -1, track: grief, of: who}
    say: "{who} raises a glass."
  ask_the_dead:
    about: "A mourner puts out a candle to ask the ghost one question."
    examples:
      - "I ask the dead."
      - "I want to ask the dead about the will."
      - "It's worth a candle, I've a question for her."
      - "Auntie, who is the man in the photograph in your missal?"
      - "I pinch out a flame and whisper, were you frightened at the end?"
      - "Knock once if you meant me to have the farm."
      - "I lean over the coffin and demand to know why she sent Mam away."
      - "If you're still in the room, Orla, tell me where the ring went."
    do:
      - {add: -1, track: candles, of: who}
    say: "{who} asks, and the room listens."
  comfort:
    about: "A mourner consoles {other}."
    examples:
      - "I comfort {other}."
      - "I go out to the scullery to comfort {other}."
      - "Let me take a bit of that grief off {other}."
      - "She talked about you every day, {other}, she was that proud."
      - "I sit on the stairs with {other} and just hold on."
      - "You couldn't have got here any sooner, {other}, and she knew it."
      - "I pass {other} my clean handkerchief and a sugared tea."
      - "I rub {other}'s back in circles until the sobbing eases."
    do:
      - {add: -1, track: grief, of: other}
    say: "{who} comforts {other}."
  apologise:
    about: "A mourner admits a wrong done to {other}."
    examples:
      - "I apologise to {other}."
      - "I owe you an apology, {other}, and here it is."
      - "With Orla glaring at me, I finally apologise to {other}."
      - "I left you to do all the nursing, {other}, and that was shabby."
      - "I tell {other} I should never have said that at the wedding."
      - "It was me who sold the piano, {other}, and I'm ashamed of it."
      - "I take off my cap and ask {other} to forgive twelve years' silence."
      - "You were right about the money, {other}, and I was a pig."
    do:
      - {add: 1, track: candles, of: who}
    say: "{who} asks pardon of {other}."
