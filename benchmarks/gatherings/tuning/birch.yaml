game: conscience
characters:
  - name: Ines Okoro
    noble_aspiration: [crew, home]
    dark_desire: [captain]
  - name: Sprocket
    noble_aspiration: [robots]
    dark_desire: [body]
  - name: Father Lomax
    noble_aspiration: [peace]
    dark_desire: [blackmail]
lines:
  - "Arjun: Is the deploy done? Can we actually stop?"
  - "Lena: It's green. Close the laptop. Close it."
  - "Arjun: Closed. Narrator, set us up for the Conscience Bag, please."
  - "Tobias: We have this room till eight, then it's the yoga people."
  - "Arjun: So, ore freighter, nine months out, and the captain has just been found dead in the airlock. You each have something noble you want and something you're ashamed of wanting."
  - "Mei: Can I be the ship?"
  - "Arjun: The ship can't really hold a bag."
  - "Mei: Then a maintenance robot. Unit Seven."
  - "Lena: I'll be first mate. Ines, um. Ines Okoro. And I'll start with the nasty one because it's obvious, she wants to be captain, and she doesn't mind how."
  - "Tobias: So you did it."
  - "Lena: I didn't do it. I'm just not sad."
  - "Arjun: Tobias?"
  - "Tobias: I'm torn between a smuggler and a priest."
  - "Mei: You always do the smuggler."
  - "Tobias: I do always do the smuggler. Okay, ship's chaplain. Father Lomax."
  - "Lena: Whose hummus is this? It's got a date on it from March."
  - "Arjun: Don't open that in here."
  - "Mei: So the good thing for mine is freeing all the other robots on board. Even the vacuum."
  - "Tobias: Does the vacuum want that?"
  - "Mei: The vacuum hasn't read the literature yet."
  - "Arjun: And the shameful one?"
  - "Tobias: Kill all humans, surely."
  - "Mei: No, boring. It wants a human body. Somebody's. It's been taking measurements."
  - "Lena: Oh, that's horrible. Whose?"
  - "Mei: How tall is Ines?"
  - "Arjun: Moving on. What's the padre hoping for?"
  - "Tobias: To convert everybody. Hm, is that noble, though?"
  - "Lena: Depends who you ask."
  - "Tobias: Yeah, drop that. The miners and the officers aren't speaking, and he wants to make peace between them."
  - "Arjun: Good. That'll come up in about five minutes."
  - "Tobias: And he hears all their confessions, so, you know. He's itching to blackmail the lot of them."
  - "Mei: That's a smuggler in a collar."
  - "Tobias: It's growth."
  - "Lena: Hang on, my pager. No, it's staging. Staging can burn."
  - "Arjun: You still owe me a good side."
  - "Lena: Get the whole crew home alive. She does mean it. She'd just like to be in the big chair when it happens."
  - "Mei: Would they really call it Unit Seven, after nine months? They'd have a nickname."
  - "Lena: Sprocket."
  - "Mei: Yes. It hates it. Forget Unit Seven, write down Sprocket."
  - "Arjun: Done. For tokens I've got mints and liquorice."
  - "Tobias: You can tell those apart by feel."
  - "Arjun: Which is why the computer's doing the bags, and these are only for eating."
  - "Mei: I've had four of my virtue already."
  - "Lena: Anybody need the loo before we go? No?"
  - "Tobias: Fifty minutes till yoga."
  - "Arjun: Then no more dawdling. Narrator, that's the crew, let's get this thing moving."
