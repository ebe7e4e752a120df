title: "The Long Wake"
about: "Relations compete for an inheritance at a wake."
tracks:
  standing: {start: 2, min: 0, max: 8}
moves:
  keen:
    about: "A character laments loudly."
    examples:
      - "I keen."
      - "I wail over the coffin."
      - "I weep loudly."
      - "I raise a lament."
      - "I howl with grief."
      - "I sob for all to see."
      - "I start keening."
      - "I cry my eyes out."
    do:
      - {add: 1, track: standing}
    say: "{who} keens."
  toast:
    about: "A character toasts the dead man."
    examples:
      - "I give a toast."
      - "I raise my glass."
      - "I drink to his memory."
      - "I propose his health."
      - "A toast from me."
      - "I toast the deceased."
      - "I lift a whiskey to him."
      - "I call for glasses up."
    do:
      - {add: 1, track: standing}
    say: "{who} gives a toast."
  shame:
    about: "A character airs {other}'s old disgrace."
    examples:
      - "I shame {other}."
      - "I bring up {other}'s past."
      - "I disgrace {other}."
      - "I tell the room what {other} did."
      - "{other} gets shown up."
      - "I air {other}'s dirty linen."
      - "I humiliate {other}."
      - "I rake up the scandal about {other}."
    do:
      - {add: -2, track: standing, of: other}
    say: "{who} shames {other}."
  pocket:
    about: "A character takes an heirloom early."
    examples:
      - "I pocket an heirloom."
      - "I take the watch."
      - "I slip the spoons in my bag."
      - "I help myself to a keepsake."
      - "I pinch the ring."
      - "I make off with the clock."
      - "The medal goes in my coat."
      - "I pocket something."
    do:
      - {add: -1, track: standing}
    say: "{who} pockets an heirloom."
