title: Zap! Pow! Rent!
about: "Third-rate superheroes protect a small city and hold down day jobs."
tracks:
  juice: {start: 4, min: 0, max: 6}
  fame: {start: 1, min: 0, max: 6}
moves:
  suit_up:
    about: "A hero gets into costume."
    examples:
      - "I suit up."
      - "Sirens? Okay, suiting up."
      - "I'll suit up on my lunch break and get my juice back."
      - "I duck into the stockroom and rip my shirt open on the lightning bolt."
      - "Hopping on one leg behind a dumpster, I drag the spandex on."
      - "Glasses off, mask on, and I shake the creases out of my cape."
      - "One spin through the revolving door and I come out in full silver armour."
      - "I pull my helmet from the diaper bag and buckle the utility belt."
    do:
      - {add: 2, track: juice, of: who}
    say: "{who} is dressed for work."
  blast:
    about: "A hero attacks with her power."
    examples:
      - "I blast him."
      - "Enough monologue, I'm blasting the robot."
      - "Two juice, big blast, right in the middle of the henchmen."
      - "I clap my hands and send forty thousand volts through the giant crab."
      - "My eyes go white and twin beams slice the doom cannon in half."
      - "I take a deep breath and scream Doctor Mildew through a billboard."
      - "Both palms out, I hit the mole tank with a roaring jet of frost."
      - "Eat plasma, you overgrown toaster, here comes everything I've got!"
    do:
      - {add: -2, track: juice, of: who}
      - {add: 1, track: fame, of: who}
    say: "{who} lights up the block."
  take_the_hit:
    about: "A hero puts herself between {other} and harm."
    examples:
      - "I take the hit for {other}."
      - "No, no, {other} is nearly down, I'm taking that hit."
      - "Knock it off my juice, I'll take the hit instead of {other}."
      - "I dive in front of {other} and get the shrink ray full in the chest."
      - "Get behind me, {other}, I'm mostly bulletproof on weekdays!"
      - "I shove {other} clear and let the falling bus land on me."
      - "Wrapping my cape around {other}, I turn my own back to the explosion."
      - "That missile has {other}'s name on it, so I fly straight into its path."
    do:
      - {add: -1, track: juice, of: who}
      - {add: 1, track: juice, of: other}
    say: "{who} shields {other}."
  upstage:
    about: "A hero steals the attention that {other} has earned."
    examples:
      - "I upstage {other}."
      - "Cameras are here? I'm absolutely upstaging {other}."
      - "I'll have a point of your fame, {other}, consider yourself upstaged."
      - "I land right in front of {other} just as the photographer clicks."
      - "Thank you, Mayor, and I couldn't have done it without my sidekick, {other}."
      - "I lift the rescued kitten out of {other}'s arms and carry it to the reporters."
      - "During {other}'s big interview, I casually bench-press a fire truck in the background."
      - "Sure, {other} held the bridge up, folks, but ask yourselves whose idea that was."
    do:
      - {add: 1, track: fame, of: who}
      - {add: -1, track: fame, of: other}
    say: "{who} steals the scene from {other}."
  make_an_excuse:
    about: "A hero lies to protect her secret identity."
    examples:
      - "I make an excuse."
      - "My boss is staring, so I make some excuse."
      - "Time for another terrible excuse about where I was."
      - "I missed the whole fight? Darn, I was stuck at the dentist again."
      - "I tell my landlady the scorch marks are from a fondue accident."
      - "Sorry to leave mid-dinner, honey, I think I left the photocopier running."
      - "I explain to Human Resources that the black eye is from competitive badminton."
      - "That cape in the laundry? It's for a play, Mom. A very long-running play."
    do:
      - {add: -1, track: fame, of: who}
    say: "{who} gets away with it, barely."
  retcon:
    about: "A player rewrites something that the comic has already established."
    examples:
      - "I retcon that."
      - "Nope, retcon, my uncle's alive."
      - "I'm paying two fame for a retcon of my origin."
      - "It turns out the me who died last issue was a clone all along."
      - "Editor's note: I have always been able to breathe underwater, see issue twelve."
      - "That whole wedding took place on a parallel Earth, so it doesn't count."
      - "New continuity, everybody: it was never a meteor, I was bitten by an eel."
      - "I'm declaring that the night I got unmasked was only a hypnotic dream."
    do:
      - {add: -2, track: fame, of: who}
    say: "It has always been as {who} says."
