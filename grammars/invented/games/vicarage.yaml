title: The Vicarage at Nether Sallow
about: "Amateur investigators spend three nights in a haunted house in 1926, rolling percentile dice when the GM asks."
tracks:
  nerve: {start: 6, min: 0, max: 8}
  luck: {start: 4, min: 0, max: 6}
  clues: {start: 0, min: 0, max: 9}
moves:
  nerve_check:
    about: "The GM has a player roll to keep her wits after a fright."
    examples:
      - "{who}, make a nerve check."
      - "I'm afraid that's a nerve check for you."
      - "Roll under your Nerve, {who}, minus ten for the dark."
      - "The hand you've been holding isn't anybody's, {who}. Roll to keep from screaming."
      - "You've just seen your own name on the coffin, so percentiles, please."
      - "{who}, the portrait has turned its back; let's see if your courage holds."
      - "Throw the dice, and on a failure you bolt for the garden."
      - "Something climbs into the bed beside you, {who}, so roll against panic."
    do:
      - {add: -1, track: nerve, of: who}
    say: "{who}'s nerve is tested."
  notice_roll:
    about: "The GM has a player roll to see or hear something faint."
    examples:
      - "Give me a Notice roll."
      - "{who}, what's your Notice? Roll it for me."
      - "Hard Notice roll as you cross the landing, {who}."
      - "There's something odd about the wallpaper, so roll and see if you catch it."
      - "{who}, you're nearest the chimney; dice, please, to find out what you hear."
      - "Get under forty and I'll tell you what's moved since supper."
      - "Let's test those sharp eyes, {who}, before the candle goes out."
      - "Roll to pick out the second voice underneath the choir's singing."
    say: "{who} may notice something."
  research:
    about: "A character digs through written records."
    examples:
      - "I do some research."
      - "I'll spend the afternoon researching the last vicar."
      - "Research is my best skill, let me try the study."
      - "I go through the burial register for any child who died that winter."
      - "I cycle to the newspaper office and ask for the back numbers."
      - "With a Latin dictionary I work through the notes in his margins."
      - "I compare the old builder's plans with the deeds, room by room."
      - "The housekeeper's account books should show when they stopped buying milk."
    do:
      - {add: 1, track: clues, of: who}
    say: "{who} turns the pages."
  spend_luck:
    about: "A player pays Luck to improve a failed roll."
    examples:
      - "I spend Luck."
      - "Missed by three, so I'll spend some Luck."
      - "There goes another point of Luck, make it a pass."
      - "I can't afford to fail that one, I'm buying it down to fifty."
      - "Take a point off my sheet and say the match lights after all."
      - "Ninety-four is no good to me, I'll pay to throw again."
      - "Here's a chip, by sheer chance the banister holds my weight."
      - "I'm cashing one in to turn that miss into a bare success."
    do:
      - {add: -1, track: luck, of: who}
    say: "Fortune favours {who}."
  steady:
    about: "A character calms {other} after a shock."
    examples:
      - "I steady {other}."
      - "Let me try steadying {other} before we go up."
      - "{other} needs some Nerve back, I'll have a quiet word."
      - "I press my hip flask into {other}'s hand and make sure it's used."
      - "It's only the pipes, {other}, old thing, look at me and breathe."
      - "I talk to {other} about cricket until the shaking wears off."
      - "I put my overcoat round {other} and turn up every lamp."
      - "You came through the war, {other}, you can come through a pantry."
    do:
      - {add: 1, track: nerve, of: other}
    say: "{who} steadies {other}."
