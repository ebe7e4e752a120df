game: master
gm: Hank
master: {name: Mr. Gault, needs: [bones], wants: [railroad], fear: 4}
town: Perdition
reason: 2
characters:
  - {name: Mule, player: Ortiz, self_loathing: 1, weariness: 2, more_than_human: [dig, Sunday], less_than_human: [count, money], connections: [Miss Abby, Deacon Price]}
  - {name: Sally Rattle, player: Becca, self_loathing: 2, weariness: 1, more_than_human: [snakes, cold], less_than_human: [indoors, invited], connections: [Sheriff Boone, Little Pete]}
  - {name: Coffin Joe, player: Lyle, self_loathing: 0, weariness: 3, more_than_human: [misses, knows], less_than_human: [sleep, grave], connections: [Rosa]}
lines:
  - "Ortiz: Rig's washed, hose is racked. What's for dinner?"
  - "Lyle: Chili. Kowalski left it from B shift."
  - "Hank: While that heats up. [My Life with Master:game], western style. I'm running. | declares table ; runs Hank"
  - "Becca: If the tones drop we just leave it?"
  - "Hank: It'll keep. Town's called [Perdition:town]. Boss owns the mine. Needs a name. | declares table ; asks table master"
  - "Lyle: [Chief:master]. | jokes table"
  - "Becca: [Mr. Gault:master]. | proposes table"
  - "Hank: That'll work. | agrees"
  - "Ortiz: He's shoring up the tunnels with [bones:needs], so he always needs more. | proposes table"
  - "Hank: Jeez, Ortiz. Okay. | agrees"
  - "Hank: What he wants is [for the railroad men to respect him:wants]. Fear [four:fear]. Reason [two:reason]. | declares table"
  - "Hank: Minions. Go. | asks all name"
  - "Ortiz: [Mule:name]. | declares Ortiz"
  - "Becca: [Sally Rattle:name]. | declares Becca"
  - "Lyle: [Coffin Joe:name]. | declares Lyle"
  - "Hank: Mule. More than human. | asks Ortiz more_than_human"
  - "Ortiz: Digs through anything."
  - "Hank: Needs an except."
  - "Ortiz: [Digs through anything, except on Sunday:more_than_human]. | declares Ortiz"
  - "Hank: Less? | asks Ortiz less_than_human"
  - "Ortiz: [Can't count, unless it's money:less_than_human]. | declares Ortiz"
  - "Becca: Sally, um, [snakes obey her, unless it's cold:more_than_human], but [she can't go indoors unless she's invited:less_than_human]. | declares Becca"
  - "Lyle: Somebody stir that, it's catching."
  - "Becca: Got it. Did the new radios ever come?"
  - "Hank: County says March. Lyle. | asks Lyle"
  - "Lyle: [Never misses a shot, unless he knows the man:more_than_human]. | declares Lyle"
  - "Ortiz: And [he can't sleep, except in a grave:less_than_human]. | proposes Lyle"
  - "Lyle: Yup. | agrees"
  - "Hank: Then he's got to be all weariness. [Three:weariness], and self-loathing [zero:self_loathing]? | proposes Lyle"
  - "Lyle: Sounds right. | agrees"
  - "Becca: Self-loathing [2:self_loathing], weariness [1:weariness]. | declares Becca"
  - "Hank: Ortiz, weariness? | asks Ortiz weariness"
  - "Ortiz: [Two:weariness]. Loathing's [one:self_loathing]. | declares Ortiz"
  - "Hank: Folks in town you're soft on. | asks all connections"
  - "Ortiz: Schoolteacher, [Miss Abby:connections]. And [Deacon Price:connections]. | declares Ortiz"
  - "Becca: I'm sweet on [Sheriff Boone:connections], and I look out for [Little Pete:connections]. | declares Becca"
  - "Lyle: [His horse:connections]. | proposes Lyle"
  - "Hank: Has to be a person. | objects"
  - "Lyle: [Rosa:connections], then. Owns the horse. | declares Lyle"
  - "Becca: Bowls first or start first?"
  - "Ortiz: Bowls."
  - "Hank: All right, everybody's fed. Let's roll. | begins"
