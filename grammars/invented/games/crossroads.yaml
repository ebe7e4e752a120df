title: The Gentleman at the Crossroads
about: Peasants who each sold the Devil something have until cockcrow to get it back.
tracks:
  wits: {start: 4, min: 0, max: 6}
  debt: {start: 3, min: 0, max: 7}
moves:
  double_or_nothing:
    about: "A peasant offers the Devil a new wager."
    examples:
      - "Double or nothing."
      - "I look him in the eye and go double or nothing."
      - "I'll put my whole debt on one more bet."
      - "My soul and my cow both, sir, says I can mow that field faster."
      - "I get out my fiddle and ask if he fancies a contest."
      - "One cut of the cards, and if I lose you can have my shadow too."
      - "I bet you can't squeeze yourself into this hazelnut, and I'll stake ten years."
      - "She wagers her wedding ring that she can eat more dumplings than he can."
    do:
      - {add: 1, track: debt, of: who}
    say: "{who} raises the stakes."
  small_print:
    about: "A peasant finds a loophole in her contract."
    examples:
      - "I check the small print."
      - "Hang on, there's something in the small print about this."
      - "Spending a wits to find a loophole."
      - "You said everything above the ground, sir, and I planted turnips."
      - "It's due when the last leaf falls, and that tree's a holly."
      - "I point out that the first soul over the bridge was a goat."
      - "Payable when this candle burns down, it says, so I blow it out."
      - "He taps the parchment and observes that it's signed in chicken blood, not his."
    do:
      - {add: -1, track: wits, of: who}
      - {add: -1, track: debt, of: who}
    say: "{who} finds a loophole."
  sell_out:
    about: "A peasant offers the Devil {other} in her place."
    examples:
      - "I sell {other} out."
      - "Nothing personal, {other}, but I'm selling you out."
      - "I'm moving one of my debt onto {other}."
      - "Why take a stringy old sinner like me when {other} is right there?"
      - "I murmur to the gentleman that {other} is hiding in the flour bin."
      - "Scratch out my name, sir, and I'll spell {other}'s for you."
      - "For one more year of life, I tell him about {other}'s loaded dice."
      - "She hands over a lock of {other}'s hair as payment on her account."
    do:
      - {add: -1, track: debt, of: who}
      - {add: 1, track: debt, of: other}
    say: "{who} sells {other} out."
