game: master
gm: Col
master: {name: Alderman Grimshaw, needs: [sleep], wants: [knighthood], fear: 5}
town: Skelby
reason: 3
characters:
  - {name: Clinker, player: Baz, self_loathing: 0, weariness: 3, more_than_human: [pain, kind], less_than_human: [soot, Whitsun], connections: [Elsie, Mr Firth]}
  - {name: Nan Bobbin, player: Jackie, self_loathing: 2, weariness: 1, more_than_human: [hear, looms], less_than_human: [faces, crying], connections: [Our Albert, Nurse Kaye]}
  - {name: Tick, player: Imran, self_loathing: 1, weariness: 2, more_than_human: [clock, midnight], less_than_human: [stops, winds], connections: [Polly]}
lines:
  - "Baz: It's siling down. That's my onions had it."
  - "Jackie: Budge up, it's a shed, not a ballroom."
  - "Col: While we're stuck, I've that [Life with Master:game] in my bag. I'll be t'gaffer. | declares table ; runs Col"
  - "Imran: Do we make him up or is he in the book?"
  - "Col: We make him up. Mill owner, I thought. | asks table master"
  - "Jackie: [Lord Grimshaw:master]. | proposes table"
  - "Col: He's not a lord, that's what eats him. [Alderman Grimshaw:master], and he's after [a knighthood:wants]. | declares table"
  - "Imran: What's he need off folk? | asks table needs"
  - "Baz: [Their sleep:needs]. He bottles it, so they work all night. | proposes table"
  - "Col: Aye, that'll do. | agrees"
  - "Col: Town of [Skelby:town], Reason [three:reason], Fear [four:fear]. | declares table"
  - "Jackie: He's scarier than a four."
  - "Col: [Five:fear], then. Baz, who's thine? | declares table ; asks Baz"
  - "Baz: Stoker. [Clinker:name]. He's knackered, so stick [three:weariness] on weariness and [nowt:self_loathing] on t'other. | declares Baz"
  - "Col: Summat he can do that no man can. | asks Baz more_than_human"
  - "Baz: [Feels no pain, unless somebody's kind to him:more_than_human]. | declares Baz"
  - "Jackie: Oh, Barry."
  - "Baz: And [he leaves soot on everything, except at Whitsun:less_than_human]. | declares Baz"
  - "Imran: Is that Keith's tarp going over the fence?"
  - "Jackie: Let it go. He reported my hens to the committee."
  - "Col: Jackie, love. | asks Jackie"
  - "Jackie: [Nan Bobbin:name], the overlooker. [She can hear owt said in town, unless the looms are going:more_than_human]. | declares Jackie"
  - "Imran: And [she can't walk, unless it's downhill:less_than_human]? | proposes Jackie"
  - "Jackie: I get enough of that at home. No. | objects"
  - "Jackie: [She can't tell faces apart, except when they're crying:less_than_human]. [Two:self_loathing] for hating herself, [one:weariness] for weary. | declares Jackie"
  - "Col: Anybody she cares for? | asks Jackie connections"
  - "Jackie: Her lad, [Our Albert:connections], and [Nurse Kaye:connections]. | declares Jackie"
  - "Imran: Can I be clockwork? A little clockwork knocker-upper called [Tick:name]. | declares Imran"
  - "Col: Tha can. Traits? | asks Imran more_than_human"
  - "Imran: Good one, [he can stop any clock and time with it, except at midnight:more_than_human]. Bad one, [he stops dead every hour, unless someone winds him:less_than_human]. | declares Imran"
  - "Col: I'll put thee down as [one:self_loathing] self-loathing, [two:weariness] weariness, shall I? | proposes Imran"
  - "Imran: Yeah, whatever you think. | agrees"
  - "Imran: And there's a girl who winds him, [Polly:connections]. | declares Imran"
  - "Baz: I never did mine. [Elsie:connections] from the chip shop, and [Mr Firth:connections], the bandmaster. | declares Baz"
  - "Jackie: Is there owt left in that flask before we make a start?"
  - "Baz: Dregs."
  - "Col: Reight. Five in the morning, the hooter's going, and he wants all three of you in the counting house. | begins"
