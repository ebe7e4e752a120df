game: society
characters:
  - name: Lavinia Thorne
    virtue: [riding]
    fault: [gambling]
    lover: [Ashgrove]
    unmarried_because: [dowry]
  - name: Harriet Plumb
    virtue: [honesty]
    fault: [eavesdrop]
    lover: [Merriman]
    unmarried_because: [aunt]
  - name: Cecily Vane
    virtue: [harp]
    fault: [vanity]
    lover: [Dacre]
    unmarried_because: [eloped]
lines:
  - "Bronagh: Is it on? Narrator, we're playing Society, the Jane Austen one."
  - "Tess: I've been awake since five yesterday, so if I go quiet just put a blanket on me."
  - "Imelda: You swapped for that shift, nobody made you."
  - "Bronagh: No ward talk. You're all ladies of leisure. Name, why you're not married, the fella, and what he sees in you."
  - "Joy: Leisure. Say it again, slowly."
  - "Imelda: I know the man already, I just don't know me. Captain Ashgrove. Enormous boots."
  - "Bronagh: That's a start."
  - "Tess: Put me down as Harriet Plumb. With a B on the end."
  - "Joy: Like the plumber."
  - "Tess: Like a very old and respected family, Joy."
  - "Bronagh: And how come nobody's snapped Harriet up?"
  - "Tess: She's spent ten years looking after an aunt who won't die."
  - "Imelda: You've made a nurse. You could be anything and you've made a nurse."
  - "Tess: Oh, for God's sake, I have. Well, I'm keeping it."
  - "Joy: What's a good posh name beginning with C?"
  - "Imelda: Chlamydia."
  - "Joy: It is pretty, that's the awful thing. No. Cecily. Cecily Vane."
  - "Bronagh: Who's got the corkscrew?"
  - "Tess: It's a screw top, you've been at it five minutes."
  - "Imelda: Right, I'm Lavinia Thorne, and there's no dowry. Papa put it all into a canal."
  - "Bronagh: And what's the Captain taken with?"
  - "Imelda: Her singing, I suppose. No, you'd make me do it. Her riding. She goes over hedges he has to go round."
  - "Joy: Mine's sister eloped with a dancing master, so now no decent family will touch us."
  - "Bronagh: Oh, very good. And who's going to overlook that?"
  - "Joy: A duke."
  - "Bronagh: Aim a wee bit lower."
  - "Joy: Sir Edmund Dacre, then. He heard her playing the harp through a window and that was him gone."
  - "Tess: Can I have a doctor?"
  - "Imelda: You cannot, we're off duty."
  - "Tess: Fine, he's a lawyer. Mr. Merriman. Everybody lies to him all day, so what he loves is her honesty."
  - "Bronagh: Now the fun bit. We all decide what's wrong with you. Cecily first."
  - "Imelda: Well, she's called Vane. It has to be vanity."
  - "Joy: It's spelled differently! But yes, all right. She checks herself in the spoons."
  - "Bronagh: Is that somebody's car alarm?"
  - "Tess: It's next door's, it does that when the cat sits on it."
  - "Bronagh: Lavinia, then."
  - "Joy: Bad temper?"
  - "Tess: Nah. Gambling. It runs in the family, look at the canal."
  - "Joy: Oh, I withdraw mine."
  - "Imelda: Gambling, grand. Fiver says I'm married first."
  - "Bronagh: Which leaves Saint Harriet."
  - "Imelda: She eavesdrops. All those years outside the sickroom door."
  - "Tess: And then she's honest about what she heard. That's a catastrophe, I love it."
  - "Bronagh: Phones in the fruit bowl, please. Work one as well, Imelda."
  - "Imelda: I'm not even on call."
  - "Joy: Then you won't miss it."
  - "Bronagh: Okay, Narrator, the ladies are ready. Take us to the ball."
