title: Late Edition
about: "Reporters on a dying tabloid chase a killing that the mayor wants forgotten."
tracks:
  copy: {start: 0, min: 0, max: 8}
  conscience: {start: 4, min: 0, max: 6}
moves:
  doorstep:
    about: "A character turns up uninvited to get a quote."
    examples:
      - "I doorstep her."
      - "I'm going to go doorstep the commissioner."
      - "I need Copy, so it's doorstepping time."
      - "Mrs Delaney, Evening Star, when did you last see your son alive?"
      - "I get my shoe in the gap before the butler can close it."
      - "When the alderman comes out for his milk, I'm on the porch with my notebook."
      - "Any comment on the girl in the reservoir, Judge? I can wait here all night."
      - "I keep my thumb on the nightclub singer's buzzer until she comes down to talk."
    do:
      - {add: 1, track: copy, of: who}
      - {add: -1, track: conscience, of: who}
    say: "{who} gets a foot in the door."
  file:
    about: "A character turns in a story for printing."
    examples:
      - "I file."
      - "Ten minutes to deadline, I'm filing."
      - "I'll spend three Copy and file what I have."
      - "Get me rewrite, and take this down: police today denied knowing the dead man."
      - "I rip the last sheet from the typewriter and yell for the boy."
      - "Hold the front page, chief, here's twelve hundred words and every one checks out."
      - "From the drugstore booth I dictate the whole piece, commas and all."
      - "I drop the story on the night editor's sandwich and tell him to run it."
    do:
      - {add: -3, track: copy, of: who}
      - {add: 1, track: conscience, of: who}
    say: "{who} makes the edition."
  spike:
    about: "A character kills a true story of her own."
    examples:
      - "I spike it."
      - "No, this one's getting spiked."
      - "I'll lose the Copy and spike the piece."
      - "I hold the negatives over the ashtray and watch my prize go up."
      - "Go home, kid, your name won't be in any paper of mine."
      - "I tell the desk the tip didn't pan out, though every word was true."
      - "Six pages, best I ever wrote, and I lock them in the bottom drawer for good."
      - "I walk down to the composing room and tip my own column off the stone."
    do:
      - {add: -2, track: copy, of: who}
      - {add: 2, track: conscience, of: who}
    say: "{who} buries the story."
  scoop:
    about: "A character steals a story from {other}."
    examples:
      - "I scoop {other}."
      - "You're about to get scooped, {other}."
      - "I'm taking two of {other}'s Copy with a scoop."
      - "I fish {other}'s carbons out of the trash and put my byline on top."
      - "{other} is out sick, ma'am, but you can tell me everything instead."
      - "I send {other} to the wrong morgue and interview the coroner myself."
      - "While {other} is buying the round, I copy the witness's address off the napkin."
      - "I cut the cord on {other}'s phone and call it in from the next booth."
    do:
      - {add: 2, track: copy, of: who}
      - {add: -2, track: copy, of: other}
    say: "{who} beats {other} to it."
  tip_off:
    about: "A character hands {other} a lead."
    examples:
      - "I tip off {other}."
      - "Got a tip for you, {other}."
      - "I'll give {other} a Copy, call it a tip-off."
      - "You didn't hear it from me, {other}, but ask who owns that laundry."
      - "I leave the hotel receipt rolled into {other}'s typewriter."
      - "Pier nineteen at midnight, {other}, and bring a photographer."
      - "In the elevator I murmur to {other} that the mayor's driver wants to talk."
      - "They've pulled me off it, {other}, so here's the nurse's number, make it count."
    do:
      - {add: 1, track: copy, of: other}
      - {add: 1, track: conscience, of: who}
    say: "{who} passes {other} a lead."
