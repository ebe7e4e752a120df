game: conscience
characters:
  - name: Sir Pancake
    noble_aspiration: [protect, animals]
    dark_desire: [treasure]
  - name: Nightshade
    noble_aspiration: [curse, village]
    dark_desire: [feared]
  - name: Old Tom Barley
    noble_aspiration: [bridge]
    dark_desire: [young]
lines:
  - "Carol: Narrator, we'd like to play the Conscience Bag. Milo, bottom on the chair."
  - "Milo: I'm a knight and I have two swords."
  - "Carol: Hang on, I haven't said where we are. It's a kingdom, and the king's gone missing, and you three are going to look for him."
  - "Freya: How long is this going to take?"
  - "Carol: Until the power comes back on at Grandad's."
  - "Len: They said Thursday."
  - "Freya: Great."
  - "Milo: My name is Sir Deathkill."
  - "Carol: Is it, though?"
  - "Milo: Sir Pancake."
  - "Len: I knew a Pancake in the navy."
  - "Carol: You did not, Dad. So, Milo, what's the kindest thing Sir Pancake wants to do?"
  - "Milo: Protect all the animals. Even wasps."
  - "Carol: That's very good of him. Freya?"
  - "Freya: I don't know. A witch. Whatever."
  - "Len: Has she got a name, this witch?"
  - "Freya: Nightshade. And she wants to be feared. Like, she walks in and everyone just stops talking."
  - "Carol: I'm guessing that's the black beads."
  - "Freya: Obviously."
  - "Len: Can I just be a chap?"
  - "Carol: You can be a chap."
  - "Len: Stonemason. Old Tom Barley. There's a ford where people keep drowning, and he'd like to put a bridge over it before he goes."
  - "Milo: Goes where?"
  - "Len: Eastbourne."
  - "Carol: And something selfish, Dad."
  - "Len: A sit down and a pork pie."
  - "Freya: That's not dark, Grandad. It has to be something you'd do a bad thing for."
  - "Len: Oh, I see. Well, then, never mind the pie. He wants to be young again. And he wouldn't ask whose years they were."
  - "Freya: Okay, whoa."
  - "Milo: Biscuit's got a bead! Mum, he's got a bead!"
  - "Carol: Drop it. Biscuit. Drop. Thank you. That one's going in the bin."
  - "Milo: My bad one is I want to stay up late."
  - "Freya: That's you, not the knight."
  - "Milo: Oh. Then he wants all the treasure and he's not sharing."
  - "Carol: Perfect. Freya, Nightshade does need a nice bit."
  - "Freya: She doesn't have one."
  - "Len: Everybody has one, pet."
  - "Freya: Fine. So when she was little she accidentally put a curse on her village, and they're all trees now, and she's trying to undo it. And her mum's a willow. And she goes and waters her."
  - "Carol: You've just thought of that, have you?"
  - "Freya: It's not a big deal."
  - "Milo: Can I change to three swords?"
  - "Carol: Where would he hold it?"
  - "Milo: Mouth."
  - "Carol: Fine. Six of each colour, and no peeking."
  - "Len: I'll want my other glasses."
  - "Carol: They're on your head. Narrator, we're all ready for the story now."
