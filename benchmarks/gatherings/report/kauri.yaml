game: conscience
characters:
  - name: Bonny Teague
    noble_aspiration: [prisoners]
    dark_desire: [drown, admiral]
  - name: Mister Salt
    noble_aspiration: [chart, reef]
    dark_desire: [island]
  - name: Pockets
    noble_aspiration: [mum, house]
    dark_desire: [pearl]
  - name: Ezra Flint
    noble_aspiration: [forgiven]
    dark_desire: [mutiny]
lines:
  - "Hemi: Ferry's not till nine now, eh. They've just put it on the board."
  - "Georgia: Three hours? Do the bag thing, then."
  - "Hemi: Sweet. Narrator, we're gonna have a game of Conscience Bag. It's pirates, seeing as we're here."
  - "Callan: Bags being captain."
  - "Hemi: I'm the captain, I'm everyone you're not. You can be quartermaster."
  - "Callan: Yeah, all good. Ezra Flint, quartermaster. And he's planning a mutiny, that's his dark desire, you've brought that on yourself."
  - "Sina: That took eight seconds."
  - "Georgia: I'm the gunner. Bonny something. Bonny Tyler."
  - "Sina: Turn around."
  - "Georgia: Oh, no. I knew it sounded like a name. Bonny Teague."
  - "Hemi: What's she want that's decent?"
  - "Georgia: She did four years on a prison hulk, so she wants to go back and get all the prisoners off it."
  - "Lachie: Is anyone going to the vending machine?"
  - "Sina: You're closest to it."
  - "Lachie: Yeah, but is anyone going."
  - "Hemi: Who are you, Lachie?"
  - "Lachie: Cabin boy. Pockets. He's saving up to buy his mum a house."
  - "Callan: In this market? No wonder he's a pirate."
  - "Sina: I'll navigate. Really old, really dry, everyone calls him Mister Salt. He wants to find the fountain of youth."
  - "Hemi: Is that the noble one or the selfish one?"
  - "Sina: Yeah, nah, it's neither, is it. Bin that. He wants to chart the whole reef so no one's ever wrecked on it again."
  - "Hemi: Choice. And the other?"
  - "Sina: Give me a sec."
  - "Georgia: Mine's the admiral who sentenced her. She wants to drown him. Personally, in something shallow."
  - "Lachie: Like a bucket?"
  - "Georgia: Like a soup."
  - "Callan: Shush, what's she saying? Is that our sailing?"
  - "Sina: Someone's left their lights on. Silver Corolla."
  - "Callan: That's everyone."
  - "Hemi: Flint can't be all mutiny, bro. What's the white tokens?"
  - "Callan: He left his wife on a wharf twenty years ago and said he was getting rope. He wants to be forgiven. Like properly earn it."
  - "Georgia: Far out."
  - "Lachie: Does the captain have anything nice?"
  - "Hemi: Black pearl, big as a feijoa, wears it round his neck."
  - "Lachie: Yep, I want the pearl. Not even to sell. That's my bad one."
  - "Sina: But that'd buy the house."
  - "Lachie: I know. Poor Mum."
  - "Sina: Okay, got it. There's one island he's leaving off the map, and he wants it all to himself, no matter who needs the water."
  - "Hemi: That's Salt's dark side?"
  - "Sina: That's him."
  - "Georgia: What are we using for tokens?"
  - "Hemi: Phone does it. We'd only lose them down the seats."
  - "Callan: I'm getting chips first. Lachie, what do you want?"
  - "Lachie: See, I knew someone was going."
  - "Callan: Machine's broken. Never mind."
  - "Hemi: Then that's us, Narrator. Anchors up, start the story."
