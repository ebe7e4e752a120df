title: Mother Tongue
about: "Three generations of an immigrant family live above their shop, with no one language that all speak well."
tracks:
  roots: {start: 3, min: 0, max: 7}
  strain: {start: 1, min: 0, max: 6}
moves:
  translate:
    about: "A character interprets faithfully for {other}."
    examples:
      - "I translate for {other}."
      - "Hang on, {other}, I'll translate."
      - "I'm translating for {other} again, so I take a strain."
      - "The doctor says two tablets with food, {other}, and come back in a month."
      - "I read the council's letter to {other} line by line in our language."
      - "She's asking if you've eaten, {other}, those are her exact words."
      - "I stand between {other} and the bank clerk, passing every sentence across."
      - "All through the film I whisper to {other} what the actors are saying."
    do:
      - {add: 1, track: strain, of: who}
      - {add: -1, track: strain, of: other}
    say: "{who} finds the words for {other}."
  soften:
    about: "A character mistranslates on purpose to spare {other}."
    examples:
      - "I soften it for {other}."
      - "No way I'm repeating that to {other}, I'll soften it."
      - "So {other} gets the softened version."
      - "He said something filthy, but I tell {other} he was asking for directions."
      - "The teacher says I'm very lively, {other}, I say, leaving out the word suspended."
      - "Grandma called it a disgrace, and I tell {other} she finds the haircut interesting."
      - "In my version for {other}, the eviction warning becomes a friendly reminder."
      - "I skip the part about the odds and tell {other} the surgeon sounds hopeful."
    do:
      - {add: -1, track: strain, of: other}
      - {add: -1, track: roots, of: who}
    say: "{who} spares {other} the worst of it."
  fit_in:
    about: "A character hides where she comes from."
    examples:
      - "I fit in."
      - "I just want to fit in, I'll lose the roots."
      - "At work I do my whole fitting in routine."
      - "Don't worry about pronouncing it, everybody just calls me Sue."
      - "I bin my lunchbox at the corner and buy a cheese sandwich."
      - "When Mama phones on the bus, I answer her in English."
      - "I practise the newsreader's vowels in the mirror until my accent's gone."
      - "I laugh along with their joke and say I was born round here."
    do:
      - {add: -1, track: roots, of: who}
      - {add: -1, track: strain, of: who}
    say: "{who} blends in."
  proverb:
    about: "A character quotes a saying from the old country."
    examples:
      - "I have a proverb."
      - "There's a proverb for this, naturally."
      - "I answer with one of the old proverbs, plus one roots."
      - "As we say at home, the borrowed donkey always limps."
      - "My mother used to tell us, you can't salt the soup from next door."
      - "I raise one finger and say, a guest is gold, then silver, then iron."
      - "In our village they say the river forgets, but the bank remembers."
      - "Who chases two hens eats onions, it rhymes in our language."
    do:
      - {add: 1, track: roots, of: who}
    say: "{who} has a saying for it."
  phone_home:
    about: "A character contacts the relatives who stayed behind."
    examples:
      - "I phone home."
      - "It's Sunday, so I'm phoning home."
      - "My roots are low, I should ring home."
      - "I scratch the calling card and dial all fourteen digits from memory."
      - "Auntie, can you hear me? Turn the camera round, that's your ceiling."
      - "At five in the morning I sit in the stockroom talking to my brother overseas."
      - "I get my cousin on the line and ask her to hold it towards the sea."
      - "Hello, Uncle, yes, it's cold here, how was the olive harvest?"
    do:
      - {add: 2, track: roots, of: who}
      - {add: 1, track: strain, of: who}
    say: "{who} calls across the water."
