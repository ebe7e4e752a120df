title: Twelve Hours of Night
about: Dead Egyptians travel through the gates of the underworld towards the scales.
tracks:
  weight: {start: 4, min: 0, max: 8}
  amulets: {start: 3, min: 0, max: 5}
moves:
  name_the_guardian:
    about: "A soul passes a gate by speaking its keeper's secret name."
    examples:
      - "I name the guardian."
      - "I think I can name this guardian, let me try."
      - "No amulet needed, I've got his name on my scroll."
      - "I know you, you are Backwards Face, Who Lives on Snakes, so open."
      - "I walk up to the crocodile and tell him what his mother called him."
      - "Lower your knives, Lady of Trembling, for I have spoken what you are called."
      - "Reading from inside my coffin lid, I pronounce all nine syllables at the doorkeeper."
      - "She greets the bolt, the lintel and the baboon, each by its hidden title."
    say: "{who} speaks the name."
  deny:
    about: "A soul declares that she never committed some sin."
    examples:
      - "I deny it."
      - "I'm denying that one, with a straight face."
      - "Another denial, and let's hope the weight comes off."
      - "I have not stolen grain, I have not made anyone weep."
      - "Never once, O judge, did I turn my neighbour's water onto my field."
      - "I look the forty-two in the eye and say my measures were always honest."
      - "The temple geese? I am pure, I never laid a finger on them."
      - "He raises both palms and declares that he moved no boundary stone."
    do:
      - {add: -1, track: weight, of: who}
    say: "{who} denies the sin."
  come_clean:
    about: "A soul admits to {other} a wrong done to her in life."
    examples:
      - "I come clean to {other}."
      - "Time I came clean, {other}, we're nearly at the scales."
      - "I'm dropping two weight by telling {other} the truth."
      - "It was I who told the overseer where you were hiding, {other}."
      - "{other}, your donkey never ran away, I sold it in Memphis."
      - "In the dark of the boat I tell {other} who really burned the letters."
      - "Father left the orchard to you, {other}, and I paid the scribe to change it."
      - "She finally admits to {other} that the medicine was only river water."
    do:
      - {add: -2, track: weight, of: who}
    say: "{who} comes clean to {other}."
  bear_witness:
    about: "A soul tells the gods of a good deed done by {other}."
    examples:
      - "I bear witness for {other}."
      - "{other} needs a witness, and I'll be it."
      - "Let me testify and get some weight off {other}."
      - "Lords, in the year the river failed, {other} fed my whole street."
      - "I step up to Thoth and have him record how {other} ferried the poor for nothing."
      - "With these eyes I saw {other} pull a child from the canal."
      - "Before you judge, hear how {other} sat with me through the fever."
      - "He tells the jackal that {other} buried a stranger at her own expense."
    do:
      - {add: -1, track: weight, of: other}
    say: "{who} speaks for {other}."
  buried_with_it:
    about: "A player spends an amulet to declare that a useful thing was in her tomb."
    examples:
      - "I was buried with it."
      - "A ladder? As it happens I was buried with one."
      - "Spending an amulet to say I've got a boat."
      - "Luckily my sons packed a harpoon in the tomb, and here it is."
      - "I'm adding a detail, there's a little clay servant tucked in my wrappings."
      - "Let's say my wife had forty jars of beer painted on the chamber wall."
      - "It turns out the embalmers left a sharp flint just under my ribs."
      - "Here's my token, and among my grave goods there's a mummified cat."
    do:
      - {add: -1, track: amulets, of: who}
    say: "{who} was buried with just the thing."
