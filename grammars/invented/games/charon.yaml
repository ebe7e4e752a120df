title: Exact Fare
about: The newly dead wait on the bank of the Styx, with too few coins among them.
tracks:
  obols: {start: 1, min: 0, max: 4}
  memories: {start: 5, min: 0, max: 5}
moves:
  drink_from_lethe:
    about: "A shade gives up a memory of life."
    examples:
      - "I drink from Lethe."
      - "I can't carry this one, it's Lethe for me."
      - "Crossing off a memory, the one about the wedding."
      - "I cup the grey water in my hands and my daughter's name slips away."
      - "One swallow, and I no longer know what our kitchen smelled like."
      - "Let the river have that night at the walls, I don't want it."
      - "I kneel among the reeds and sip until his face is just a face."
      - "She wets her lips and forgets that she could ever play the flute."
    do:
      - {add: -1, track: memories, of: who}
    say: "{who} forgets."
  plead:
    about: "A shade begs the ferryman for passage."
    examples:
      - "I plead."
      - "Boat's back, so I'll try pleading with him again."
      - "I've no obols, so pleading's all I've got."
      - "Please, old man, I drowned, there was nobody to put a coin in my mouth."
      - "I catch hold of his pole and beg for the smallest corner of the boat."
      - "My wife's been waiting on that side eleven years, have some pity."
      - "I weigh nothing now, ferryman, you wouldn't even notice I was aboard."
      - "He wades out after the skiff, crying that he'll bail the whole way over."
    say: "{who} pleads with the ferryman."
  pay_your_way:
    about: "A shade gives a coin to {other}."
    examples:
      - "I pay {other}'s way."
      - "Put that down, {other}, I'm paying your way."
      - "My last obol goes to {other}."
      - "I take the coin from under my tongue and close {other}'s fingers round it."
      - "They left two on my eyes, {other}, and I only need the one."
      - "This is for {other}'s seat, boatman, I can wait another hundred years."
      - "While {other} watches the water, I slip my fare into that ragged shroud."
      - "Take the silver, {other}, you've got somebody over there and I haven't."
    do:
      - {add: -1, track: obols, of: who}
      - {add: 1, track: obols, of: other}
    say: "{who} pays for {other}."
