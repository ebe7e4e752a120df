game: master
gm: Vic
master: {name: The Curator, needs: [faces], wants: [wife], fear: 6}
town: Pellmouth
reason: 4
characters:
  - {name: Tallow, player: Ingrid, self_loathing: 3, weariness: 0, more_than_human: [shape, fire], less_than_human: [feel, child], connections: [Nora Quill, Barnaby]}
  - {name: Mr. Latch, player: Desmond, self_loathing: 1, weariness: 2, more_than_human: [door, invited], less_than_human: [refuse, whisper], connections: [Constable Ames, Lottie]}
  - {name: Grub, player: Sun-hee, self_loathing: 2, weariness: 1, more_than_human: [dig, consecrated], less_than_human: [daylight, veil], connections: [Widow Harrow, Tam]}
lines:
  - "Vic: Usual drill. [Master:game], my turn behind the screen. | declares table ; runs Vic"
  - "Desmond: Last time Ingrid ran it we hit endgame in ninety minutes."
  - "Ingrid: Because you farmed overtures like it was a job."
  - "Vic: Hence Fear [six:fear], Reason [four:reason]. | declares table"
  - "Sun-hee: Ouch. Concept? | asks table master"
  - "Vic: Seaside waxworks. He's only ever [the Curator:master]. Needs, [fresh faces to cast:needs]. Wants, [the Royal Society's medal:wants]. | declares table"
  - "Ingrid: We always do a learned society. What about [his estranged wife's admiration:wants]? | proposes table"
  - "Vic: Better. Swapping it. | agrees"
  - "Desmond: Town? | asks table town"
  - "Vic: [Pellmouth:town]. | declares table"
  - "Ingrid: [Tallow:name], failed exhibit. [Three:self_loathing] and [zero:weariness]. | declares Ingrid"
  - "Desmond: Straight for the horror, I see."
  - "Ingrid: More, [takes anyone's shape, except near a fire:more_than_human]. Less, [can't feel a touch, unless it's a child's:less_than_human]. | declares Ingrid"
  - "Vic: Connections? | asks Ingrid connections"
  - "Ingrid: [Nora Quill:connections], who she was modelled on. [Barnaby:connections], donkey rides. | declares Ingrid"
  - "Sun-hee: Did your Kickstarter thing ever ship, Des?"
  - "Desmond: It's on a boat. It's been on a boat since Jonas was born."
  - "Vic: Des, go. | asks Desmond"
  - "Desmond: Doorman. [Mr. Latch:name]. Self-loathing [zero:self_loathing], weariness [three:weariness]. | declares Desmond"
  - "Sun-hee: You'll never resist a single command."
  - "Desmond: Hm. True. Weariness down to [two:weariness], loathing up to [one:self_loathing]. | declares Desmond"
  - "Desmond: More than human, [wins every fight, except on leap day:more_than_human]. | proposes Desmond"
  - "Vic: Nice try. The exception has to come up. | objects"
  - "Desmond: [Appears behind any door, unless he's been invited:more_than_human]. | declares Desmond"
  - "Vic: And the handicap? | asks Desmond less_than_human"
  - "Ingrid: [Can't refuse a request, unless it's whispered:less_than_human]? | proposes Desmond"
  - "Desmond: Cruel. Yes. | agrees"
  - "Desmond: I'll take [Constable Ames:connections] and the ticket girl, [Lottie:connections]. | declares Desmond"
  - "Vic: Is someone's car alarm going?"
  - "Ingrid: Next door's. It does it for foxes."
  - "Sun-hee: I'm procurement. [Grub:name]. [Digs faster than a man walks, except in consecrated ground:more_than_human], which is inconvenient. | declares Sun-hee"
  - "Vic: Split? | asks Sun-hee self_loathing"
  - "Sun-hee: [2:self_loathing] self-loathing, [1:weariness] weariness. [Faints in daylight, unless wearing a veil:less_than_human]. Loves [Widow Harrow:connections] and [the sexton:connections]. | declares Sun-hee"
  - "Vic: I was going to kill the sexton in scene one."
  - "Sun-hee: Then wipe my connections, let me think. | withdraws Sun-hee connections"
  - "Desmond: Whose are the green d4s? I just knelt on one."
  - "Sun-hee: Keep [Widow Harrow:connections], add the sexton's boy, [Tam:connections]. | declares Sun-hee"
  - "Vic: Eleven minutes, a record. Narrator, begin. | begins"
