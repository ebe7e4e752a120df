title: Yours Ever
about: "Pen friends write to each other from the age of nine to ninety."
tracks:
  stamps: {start: 4, min: 0, max: 6}
  bond: {start: 1, min: 0, max: 8}
moves:
  write:
    about: "A character sends {other} a letter."
    examples:
      - "I write to {other}."
      - "Dear {other}, how are you?"
      - "A letter for {other}."
      - "I drop {other} a line."
      - "I write back to {other}."
      - "Dearest {other}, such news."
    do:
      - {add: -1, track: stamps, of: who}
      - {add: 1, track: bond, of: other}
    say: "{who} writes to {other}."
  enclose:
    about: "A character sends {other} a small gift."
    examples:
      - "I enclose something for {other}."
      - "I put in a photo for {other}."
      - "Pressed flower enclosed, {other}."
      - "I send {other} a present."
      - "A little parcel for {other}."
    do:
      - {add: 1, track: bond, of: other}
    say: "{who} sends {other} a gift."
  cross_out:
    about: "A character takes back what she has just written."
    examples:
      - "I cross it out."
      - "Cross that out."
      - "I scribble over that line."
      - "I tear up the page."
      - "No, I can't send that."
    do:
      - {add: -1, track: bond, of: who}
    say: "{who} leaves it unsaid."
  reread:
    about: "A character reads an old letter again."
    examples:
      - "I reread."
      - "I reread the last one."
      - "I get out the shoebox."
      - "I go through the old letters."
      - "I read it again in bed."
    do:
      - {add: 1, track: bond, of: who}
    say: "{who} reads it again."
  years_pass:
    about: "A player moves the story on in time."
    examples:
      - "Years pass."
      - "Time skip."
      - "Ten years later."
      - "Let's jump ahead."
      - "Cut to 1985."
      - "A few years go by."
    do:
      - {add: 2, track: stamps, of: who}
    say: "{who} turns the calendar."
