game: conscience
characters:
  - name: Glowworm
    noble_aspiration: [neighborhood, safe]
    dark_desire: [credit]
  - name: Captain Granite
    noble_aspiration: [sidekick]
    dark_desire: [mayor]
  - name: Lorna Voss
    noble_aspiration: [cure, husband]
    dark_desire: [minds]
lines:
  - "Russ: Nothing's biting. Nothing's been biting since six."
  - "Gail: Then shut the hatch, it's cold. Narrator, we're going to try that Conscience Bag."
  - "Pete: This the superhero one you were telling about?"
  - "Gail: It can be anything, but yes. You're washed-up superheroes in Duluth."
  - "Russ: So just us, with capes."
  - "Annette: Do I have to have a silly name?"
  - "Gail: You can have a regular one."
  - "Annette: Then Lorna Voss. She was a villain, and she's done her time."
  - "Pete: I light up. That's it, that's the power. The Human Lamp."
  - "Russ: Glowworm."
  - "Pete: Oh, that's sadder. Yeah, I'm Glowworm."
  - "Gail: Now, there's the better angel and the other fella. I need one of each."
  - "Pete: He just wants to keep his neighborhood safe. Walks the nurses to their cars."
  - "Annette: That's real nice, Pete."
  - "Russ: I'm made of rock. Captain Granite. Bad knees, also rock."
  - "Gail: What's he want?"
  - "Russ: A boat."
  - "Gail: He'd sink it, Russ."
  - "Russ: Suppose so. No boat. He wants to be mayor, and not to fix anything. He wants the parking spot and everybody having to stand up."
  - "Gail: I'll call that the dark one."
  - "Pete: Flag! Flag's up! Whose is that?"
  - "Annette: Mine. Hold my cocoa. Oh, it's a weed."
  - "Russ: Good size, though."
  - "Annette: Where was I? Her husband got caught in one of her old rays, and he doesn't know who she is. She's working on a cure for him."
  - "Gail: Oh, jeez."
  - "Pete: And the bad one's she wants to rob banks again."
  - "Annette: No, she never cared for the banks. She misses controlling people's minds. Every time she's on hold with the insurance."
  - "Gail: Pete, Glowworm can't be all sweetness."
  - "Pete: Well, he saved the whole city once, in eighty-nine, and Granite got the parade."
  - "Russ: I was nearby."
  - "Pete: So he wants the credit. For everything, from now on, whether he did it or not."
  - "Gail: Good. Is that heater supposed to tick like that?"
  - "Russ: It's always done that. The vent's open."
  - "Gail: You still owe me something noble."
  - "Russ: He could give to charity."
  - "Annette: Oh, try a little."
  - "Russ: All right. He had a sidekick he treated lousy, and the kid's living in his car now. He wants to get his sidekick back on his feet."
  - "Pete: Have you called Danny lately?"
  - "Russ: It's a game, Pete. I'll call him Sunday."
  - "Gail: Everybody gets six white and six black."
  - "Annette: Is there any of that summer sausage?"
  - "Pete: In the bucket. The other bucket."
  - "Russ: What happens if we get a fish?"
  - "Gail: I wouldn't worry about it."
  - "Annette: Well, I'm ready."
  - "Gail: Okey-doke, Narrator, let's get this show on the road."
