game: master
gm: Nadia
master: {name: Madame Zora, needs: [children, laughter], wants: [Paris], fear: 5}
town: Little Harrow
reason: 2
characters:
  - {name: Pockets, player: Callie, self_loathing: 2, weariness: 1, more_than_human: [steal, gift], less_than_human: [laughing, alone], connections: [Mabel, Sergeant Dunn]}
  - {name: The Great Gustav, player: Owen, self_loathing: 1, weariness: 2, more_than_human: [bend, watching], less_than_human: [breaks, alive], connections: [Miss Plover, Archie]}
  - {name: Vesper, player: Hamid, self_loathing: 3, weariness: 0, more_than_human: [future, own], less_than_human: [believes, paid], connections: [Mabel, Tobias]}
  - {name: Rags, player: Dot, self_loathing: 1, weariness: 2, more_than_human: [animals, cats], less_than_human: [words, rhyme], connections: [Farmer Gedge]}
lines:
  - "Owen: Till's done. We're four quid over, somehow."
  - "Dot: That's Malcolm's, he paid for his pint twice."
  - "Nadia: Bolt the door, then. I said I'd run [My Life with Master:game] and I'm going to. | declares table ; runs Nadia"
  - "Callie: Can it be a circus? Evil ringmistress?"
  - "Nadia: Go on, name her. | asks table master"
  - "Callie: [Madame Sosostris:master]. | proposes table"
  - "Owen: I can't say that after a shift. | objects"
  - "Callie: [Madame Zora:master]. | proposes table"
  - "Owen: That I can do. | agrees"
  - "Hamid: She feeds on [children's laughter:needs]. Takes it for good, they never laugh again. | proposes table"
  - "Nadia: Grim. Having it. | agrees"
  - "Nadia: She's desperate for [a booking in Paris:wants], and you're parked outside [Little Harrow:town]. Fear of [five:fear]. | declares table"
  - "Dot: What about the other number? | asks table reason"
  - "Nadia: They're a gullible lot. [Two:reason]. | declares table"
  - "Callie: Bagsy the clown. [Pockets:name]. [Can steal anything, unless it was a gift:more_than_human]. [Can't stop laughing, except when alone:less_than_human]. | declares Callie"
  - "Owen: Strongman, me. [The Great Gustav:name]. He [can bend iron, unless nobody's watching:more_than_human]. | declares Owen"
  - "Nadia: Downside? | asks Owen less_than_human"
  - "Dot: [Can't change a barrel, unless asked six times:less_than_human]. | jokes Owen"
  - "Owen: Hilarious. [He breaks whatever he holds, unless it's alive:less_than_human]. | declares Owen"
  - "Hamid: Is the glasswasher meant to be making that noise?"
  - "Dot: Kick it low down on the left. Terry's got a man coming."
  - "Nadia: Hamid, who've you got? | asks Hamid"
  - "Hamid: Fortune teller, goes by [Vesper:name]. [Sees anyone's future except his own:more_than_human], but [nobody believes him unless they've paid:less_than_human]. | declares Hamid"
  - "Dot: I'll muck out the cages. [Rags:name]. [Animals do as she says, apart from cats:more_than_human]. | declares Dot"
  - "Callie: And [she's got no words, unless they rhyme:less_than_human]. | proposes Dot"
  - "Dot: You'll regret that. Go on, then. | agrees"
  - "Nadia: Round the table, self-loathing then weariness, adds up to three. | asks all self_loathing"
  - "Callie: [Two:self_loathing], [one:weariness]. | declares Callie"
  - "Owen: [Two:self_loathing] and [two:weariness]. | proposes Owen"
  - "Nadia: And that's why the till's out. No. | objects"
  - "Owen: [One:self_loathing] and [two:weariness]. | declares Owen"
  - "Hamid: [Three:self_loathing], [nil:weariness]. | declares Hamid"
  - "Dot: Same as Owen, [one:self_loathing], [two:weariness]. | declares Dot"
  - "Owen: Who's opening tomorrow? Tell me it's Jade."
  - "Callie: It's you."
  - "Nadia: Last bit. Townies you'd like to be friends with. | asks all connections"
  - "Callie: A little girl who never laughed in the first place, [Mabel:connections]. And [Sergeant Dunn:connections], who keeps arresting me. | declares Callie"
  - "Hamid: I've seen what happens to [Mabel:connections], so her too, plus her dad, [Tobias:connections]. | declares Hamid"
  - "Owen: The librarian, [Miss Plover:connections]. | declares Owen"
  - "Nadia: One more? | asks Owen connections"
  - "Owen: Weedy lad called [Archie:connections]. | declares Owen"
  - "Dot: [Farmer Gedge:connections], whose field it is. That'll do me. | declares Dot"
  - "Hamid: My cab's at one, so can we start soonish?"
  - "Nadia: Narrator, on with the show. | begins"
