game: master
characters:
  - name: Grubb
    self_loathing: 3
    weariness: 0
    more_than_human: [lift, watched]
    less_than_human: [speak, singing]
    connections: [Liesl, Anton]
  - name: Odile
    self_loathing: 1
    weariness: 2
    more_than_human: [voice, children]
    less_than_human: [limps, dancing]
    connections: [Marta, Jonas]
  - name: Pin
    self_loathing: 2
    weariness: 1
    more_than_human: [squeeze, eaten]
    less_than_human: [daylight, veil]
    connections: [Gerda]
lines:
  - "Hollis: Narrator, we're going to play My Life with Master."
  - "Renata: The baby's down. We've got anywhere between two hours and four minutes."
  - "Hollis: Then I'll be quick. You work for the Countess Varga. She collects faces, and the village is running low."
  - "Wes: Collects them how?"
  - "Hollis: That's sort of where you come in."
  - "Dana: I made mine in the car. Her name's Odile, she was a ballerina, now she's the lady's maid. She limps horribly, except when she's dancing."
  - "Wes: You said you were looking at the map."
  - "Dana: I can do two things."
  - "Hollis: That's a great Less than Human. Wes?"
  - "Wes: Big guy. Just a slab. Grubb."
  - "Renata: What's he do?"
  - "Wes: He can lift anything. A horse, a church. But not while he's being watched."
  - "Renata: So nobody believes him."
  - "Wes: Nobody's ever believed him. All three points in Self-Loathing, zero Weariness."
  - "Renata: Shh. Was that her?"
  - "Hollis: That's the dishwasher."
  - "Renata: Okay. I want to be something tiny. The Countess sewed me together out of leftovers. Thimble? Or Pin. Pin."
  - "Hollis: And what can Pin do that people can't?"
  - "Renata: Fly?"
  - "Hollis: You could. It does make the walk to the village less sad."
  - "Renata: No, you're right. She can squeeze through any gap, keyholes, whatever, unless she's just eaten."
  - "Dana: Relatable. Oh, my More is I can copy anyone's voice, but it never fools children."
  - "Hollis: Numbers for Odile?"
  - "Dana: Weariness two, and the other one, one."
  - "Wes: Is there more of the orange cheese?"
  - "Renata: In the door of the fridge. Don't let it slam."
  - "Hollis: Who do you care about, down the hill?"
  - "Dana: Marta, who used to sew my costumes. And the mayor."
  - "Hollis: The Countess already has the mayor's face."
  - "Dana: Ew. Not the mayor, then. Jonas, the fiddler at the inn."
  - "Wes: Back. What'd I miss? Do I need a bad thing?"
  - "Hollis: A bad thing, and two people."
  - "Wes: Grubb can't speak, except by singing. And I will be doing it."
  - "Dana: Quietly."
  - "Wes: Quietly. He loves Liesl the goose girl, and there's a blind beekeeper, Anton, who's the only one who's ever been there when he lifted something."
  - "Renata: Oh no, that's so good."
  - "Hollis: Pin's weakness?"
  - "Renata: She comes apart in daylight, unless she's wearing a veil. And I only want one person. Gerda, the rag seller. I think some of me used to be her coat."
  - "Hollis: And your split?"
  - "Renata: I'm so tired, put it all in Weariness. No, that's me, that isn't her. Self-Loathing two, Weariness one."
  - "Hollis: Fear's four, Reason's three."
  - "Wes: Are these the pointy dice? I stepped on one of these in college."
  - "Dana: We know, you show people."
  - "Renata: Monitor's on, she's still out. Go, go, go."
  - "Hollis: All right, let's begin. It's midnight, and the Countess is ringing her little bell."
