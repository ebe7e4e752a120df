game: conscience
characters:
  - name: Frankie Malone
    noble_aspiration: [clear, partner]
    dark_desire: [money]
  - name: Vera Lux
    noble_aspiration: [daughter]
    dark_desire: [ruin, sister]
  - name: Deacon
    noble_aspiration: [gym]
    dark_desire: [hurt]
lines:
  - "Ortiz: Rig's washed, hose is hung, nobody say the Q word. Narrator, Conscience Bag."
  - "Kowalski: What, quiet?"
  - "Ortiz: I swear to God, Kowalski."
  - "Tanya: If we get toned out now, you're doing dishes for a month."
  - "Ortiz: It's nineteen forty-seven, it's raining, everybody's crooked. Give me a person, the best thing they want, and the worst."
  - "Kowalski: Private eye. Dick Danger."
  - "Tanya: No."
  - "Kowalski: Frankie Malone."
  - "Tanya: Thank you."
  - "Booker: I'll be an ex-boxer. Works the door someplace. Folks call him Deacon on account of he doesn't drink."
  - "Tanya: He can work my door. I sing at the club. Vera Lux."
  - "Ortiz: Look at that, you know each other already. Who's got a motive?"
  - "Booker: He wants to open a gym for the neighborhood kids. Keep them off the docks."
  - "Kowalski: And he takes dives."
  - "Booker: Never took a dive in his life. No, his thing is he misses it. He wants to hurt somebody. He stands there all night hoping a guy gives him a reason."
  - "Tanya: You say that so calm."
  - "Booker: Somebody stir the chili."
  - "Kowalski: I got it. Who put corn in this?"
  - "Ortiz: B shift. Tanya, what's Vera about?"
  - "Tanya: She wants to be famous. That's the dark one. Or, hold on, it's kind of weak."
  - "Ortiz: Do the good one first."
  - "Tanya: She's got a daughter in the county home and she's going to get her back."
  - "Booker: Who put her there?"
  - "Tanya: Ooh. My sister. My sister called the county. Okay, forget famous, I want to ruin my sister. House, husband, everything."
  - "Ortiz: There it is."
  - "Kowalski: It needs salt. So my partner went to the chair for a bank job he didn't pull, and I'm going to clear his name."
  - "Ortiz: And the black stones?"
  - "Kowalski: Whiskey."
  - "Tanya: That's a beverage."
  - "Kowalski: All right, the money never turned up, right? From the bank. He wants the money for himself. Widow doesn't see a dime."
  - "Booker: That's low, Frankie."
  - "Kowalski: It's a low town."
  - "Ortiz: Is the captain playing?"
  - "Tanya: He said he'd be the mayor and then he fell asleep in the recliner."
  - "Ortiz: Leave him out, then."
  - "Booker: How's the drawing go again?"
  - "Ortiz: When it matters, you pull till the color changes, and that's what your gut says. You can go with it or fight it."
  - "Kowalski: My gut says no corn."
  - "Tanya: Was that the radio?"
  - "Booker: That's Engine Nine. Not us."
  - "Ortiz: Six and six, everybody. Bowls off the table."
  - "Kowalski: Can I do the voice-over?"
  - "Ortiz: One sentence per scene."
  - "Kowalski: I can work with that."
  - "Ortiz: Okay, Narrator, we got our people. Roll it."
