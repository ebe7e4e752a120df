game: master
gm: Ash
master: {name: The Headmaster, needs: [dreams], wants: [inspectors], fear: 3}
town: Nether Wallop
reason: 2
characters:
  - {name: Scab, player: Reece, self_loathing: 2, weariness: 1, more_than_human: [run, stairs], less_than_human: [stinks, snow], connections: [Mrs. Patel, Daisy]}
  - {name: Nurse Needle, player: Zainab, self_loathing: 1, weariness: 2, more_than_human: [sleep, name], less_than_human: [smile, crying], connections: [Tom, Ivy]}
  - {name: Lurch, player: Ollie, self_loathing: 0, weariness: 3, connections: [postman]}
lines:
  - "Reece: Sir said we've got the room till half four."
  - "Zainab: Is Maya coming?"
  - "Ollie: Detention. She called Mr. Briggs bruv."
  - "Ash: Right, shut up, I'm GM, it's [My Life with Master:game]. You're all, like, Igors. | runs Ash"
  - "Reece: Can the Master be [Mr. Briggs:master]? | jokes table"
  - "Ash: No, he might walk in. | objects"
  - "Zainab: Just call him [the Headmaster:master], that's creepier. | proposes table"
  - "Ash: Yeah, calm, that works. | agrees"
  - "Ash: What's he nicking off the villagers? | asks table needs"
  - "Ollie: [Their dreams:needs]. In jars. | proposes table"
  - "Zainab: That's actually sick. Yeah. | agrees"
  - "Ash: And he wants [to impress the inspectors:wants]. Fear is [three:fear], Reason [two:reason]. Where is it? | declares table ; asks table town"
  - "Reece: [Nether Wallop:town]. It's real, my nan lives near it. | proposes table"
  - "Ash: Fine, [Nether Wallop:town]. Now you lot. | declares table ; asks all name"
  - "Reece: [Scab:name]. | declares Reece"
  - "Zainab: I'm gonna be [Nurse Needle:name]. | declares Zainab"
  - "Ash: You get one power, with a catch. Like, [he's invisible unless he sneezes:more_than_human]. Don't use that one. | jokes Reece"
  - "Reece: [He can run faster than a horse, except on stairs:more_than_human]. | declares Reece"
  - "Zainab: [She can put anyone to sleep, unless they know her name:more_than_human]. | declares Zainab"
  - "Ash: And something you're rubbish at, same deal. | asks all less_than_human"
  - "Ollie: Reece's is [he stinks so bad no one comes near, except in the snow:less_than_human]. | proposes Reece"
  - "Reece: Violation. I'll take it though. | agrees"
  - "Zainab: Mine's [she can't smile unless somebody's crying:less_than_human]. | declares Zainab"
  - "Reece: Give us a crisp."
  - "Ollie: You had half the bag in French."
  - "Ash: Scab, how much does he hate himself, nought to three? | asks Reece self_loathing"
  - "Reece: [Two:self_loathing]. | declares Reece"
  - "Ash: So that's weariness [one:weariness]. | declares Reece"
  - "Zainab: I'm the other way, [one:self_loathing] for self-loathing and [two:weariness] for tired. | declares Zainab"
  - "Ash: Ollie, you've done literally nothing. | asks Ollie"
  - "Ollie: Uh, [Lurch:name]. Weariness [three:weariness], self-loathing [zero:self_loathing]. I'll do powers after. | declares Ollie"
  - "Ash: Who do you like in the village? | asks all connections"
  - "Reece: [Mrs. Patel:connections] from the shop, and a girl called [Daisy:connections]. | declares Reece"
  - "Zainab: Daisy from 10C?"
  - "Reece: No! A different one."
  - "Zainab: Sure. I've got two orphans, [Tom:connections] and [Ivy:connections]. | declares Zainab"
  - "Ollie: [The postman:connections]. | declares Ollie"
  - "Reece: Can we start, my bus is at twenty to."
  - "Ash: Hang on, I've dropped a d4."
  - "Ollie: Found it. With my knee."
  - "Ash: Okay, we're starting. Narrator, go. | begins"
