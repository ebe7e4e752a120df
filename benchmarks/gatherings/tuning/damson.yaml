game: society
characters:
  - name: Georgiana Stoat
    virtue: [courage]
    fault: [swearing]
    lover: [Pelham]
    unmarried_because: [tall]
  - name: Arabella Finch
    virtue: [poetry]
    fault: [meddling]
    lover: [Loxley]
    unmarried_because: [mourning]
lines:
  - "Gethin: Narrator, it's Society tonight, God help us."
  - "Rhodri: I was told there'd be dragons."
  - "Gethin: There's a dowager. Where's Big Al?"
  - "Owain: Physio. His knee's gone again. He says next week."
  - "Gethin: Just the two heroines, then. That still works."
  - "Rhodri: Heroines."
  - "Owain: You cried at Bridgerton, butt, I was there."
  - "Rhodri: I had concussion."
  - "Gethin: Names. Come on."
  - "Owain: I am Miss Arabella Finch, and I'll thank you to take your feet off my chaise."
  - "Rhodri: He's done a voice. Why's he got a voice ready?"
  - "Gethin: And you are?"
  - "Rhodri: Sandra."
  - "Gethin: It's eighteen twelve."
  - "Rhodri: Georgiana, then. Georgiana Stoat."
  - "Gethin: I'll allow it. Why's she on the shelf?"
  - "Rhodri: Too tall. Six foot three. They come to propose and lose their nerve."
  - "Owain: Mine's been in mourning for five years straight. Every time she's about to come out of it another uncle goes."
  - "Gethin: Is that suspicious?"
  - "Owain: It's a damp house."
  - "Rhodri: What time did they say for the curry?"
  - "Gethin: Quarter past. Now, you've each got a young man with money who's your destiny."
  - "Owain: Lord Byron."
  - "Gethin: Not a real one. And definitely not that one."
  - "Owain: Mr. Loxley, then. Shy. Owns most of Shropshire."
  - "Rhodri: I want a little one. Little tidy fella, comes up to here. Lieutenant Pelham."
  - "Gethin: What's he admire in her? That's your Virtue."
  - "Rhodri: Lineout work."
  - "Owain: Be serious, mun."
  - "Rhodri: All right. Her courage. She stood in front of a bull for him once and he thinks about it every day."
  - "Owain: That's actually lovely."
  - "Rhodri: Shut up. What's yours?"
  - "Owain: Poetry. She puts it in the county paper with no name on, and Loxley cuts it out and keeps it."
  - "Gethin: Faults we do by vote. For Georgiana I'm saying gluttony."
  - "Owain: No, make it swearing. He's going to do it anyway, he may as well get points."
  - "Gethin: Fair. Swearing."
  - "Rhodri: Bloody right. And Arabella's a poisoner."
  - "Owain: It's a damp house!"
  - "Gethin: It wants to be something she can do at a tea party and get invited back. Meddling?"
  - "Rhodri: Aye, meddling. Can't leave anybody's business alone."
  - "Owain: I accept meddling. I only want people to be happy."
  - "Gethin: Phones on the table. If you misbehave you blame the other one and nick his."
  - "Rhodri: Don't look at my photos."
  - "Owain: Nobody wants to see your shed."
  - "Gethin: Narrator, blow the whistle, we're ready to play."
