title: Year Ninety-Nine
about: Suitors and scavengers enter the sleeping castle one year before the curse is due to lift.
tracks:
  drowse: {start: 0, min: 0, max: 6}
  blood: {start: 5, min: 0, max: 5}
moves:
  cut_through:
    about: "A character hacks a way through the thorns."
    examples:
      - "I cut through."
      - "Going round takes too long, I'll cut through here."
      - "I'll pay a blood to get past the hedge."
      - "I swing the billhook until there's a gap a child could crawl down."
      - "Stem by stem, I saw away the roses that have swallowed the staircase."
      - "Cloak wrapped round my arm, I slash at the brambles over the gate."
      - "Pass me the shears, I'll have this doorway clear in ten minutes."
      - "She takes an axe to a thorn trunk as thick as her waist."
    do:
      - {add: -1, track: blood, of: who}
    say: "{who} cuts a path."
  wake:
    about: "A character rouses {other} from the enchanted drowsiness."
    examples:
      - "I wake {other}."
      - "Somebody needs to wake {other}, oh, it's me."
      - "I'm knocking two drowse off {other}."
      - "I tip my whole canteen down the back of {other}'s neck."
      - "Eyes open, {other}, on your feet, tell me your sisters' names."
      - "I drag {other} off the cushions and slap both cheeks, hard."
      - "Don't you dare lie down, {other}, here, sniff this vinegar."
      - "He bangs two pot lids together an inch from {other}'s ear."
    do:
      - {add: -2, track: drowse, of: other}
    say: "{who} wakes {other}."
  enter_a_dream:
    about: "A character looks into the dream of one of the castle's sleepers."
    examples:
      - "I enter a dream."
      - "I want to get into the cook's dream and ask about the key."
      - "I'll take a drowse to see what the king's dreaming."
      - "I lie down beside the page boy and match my breathing to his."
      - "Forehead against the queen's, I let myself sink into whatever she's seeing."
      - "Count to a hundred and then pull me out, I'm going inside his head."
      - "I hold the old nurse's hand, shut my eyes, and I'm at the christening."
      - "She shares the falconer's pillow and slips into his long summer afternoon."
    do:
      - {add: 1, track: drowse, of: who}
    say: "{who} slips into a dream."
  stay_awake:
    about: "The GM has a player roll against the sleeping curse."
    examples:
      - "{who}, roll to stay awake."
      - "I need a stay awake roll from you after that."
      - "Roll over your drowse, {who}."
      - "That bed looks wonderfully soft, {who}, let's see the dice."
      - "You catch yourself yawning, so give me a roll or down you go."
      - "The spinning wheel hums and your eyelids droop, {who}, try to resist it."
      - "{who}, the air's thick with poppies, beat a five or nod off."
      - "You've been sitting still too long, make a check against the curse."
    do:
      - {add: 1, track: drowse, of: who}
    say: "{who} fights off sleep."
  warn_off:
    about: "A character tells {other} to give up the prize."
    examples:
      - "I warn {other} off."
      - "Consider yourself warned off, {other}."
      - "I'm warning {other} off the tower, and there'll be blood if I must."
      - "She was promised to my family, {other}, so turn round while you can."
      - "I show {other} the skeleton in the hedge and say there's room for another."
      - "One more step up those stairs, {other}, and we stop being friends."
      - "Hand on my dagger, I suggest {other} forget all about the crown."
      - "Go home to your mill, {other}, this story hasn't got you in it."
    say: "{who} warns {other} off."
