title: Special Collections
about: "University librarians trace the scattered pages of a book that reads its readers."
tracks:
  lore: {start: 1, min: 0, max: 8}
  reason: {start: 6, min: 0, max: 6}
moves:
  read:
    about: "A character studies a page of the forbidden book."
    examples:
      - "I read it."
      - "I know it's a bad idea, but I'm reading the page."
      - "One Reason for two Lore? Sure, I read."
      - "I hold the vellum up to a mirror and follow the backward script."
      - "Cotton gloves on, I open to the chapter that the monks sewed shut."
      - "Just one paragraph, I tell myself, and then it's four in the morning."
      - "My finger moves under the red Latin and my lips move with it."
      - "Under the ultraviolet lamp I make out the erased lines, word by word."
    do:
      - {add: 2, track: lore, of: who}
      - {add: -1, track: reason, of: who}
    say: "{who} reads, and is read."
  cross_reference:
    about: "A character checks ordinary records for a connection."
    examples:
      - "I cross-reference."
      - "Let me cross-reference that with the donor list."
      - "I'll take the safe Lore and do some cross-referencing."
      - "I lay the borrowing slips beside the obituaries and compare the dates."
      - "Somebody sold this in 1922, and I'm going through auction catalogues until I know who."
      - "Down in microfiche, I look for any other fire on Candlemas Eve."
      - "I pull every card in the catalogue that has the same violet handwriting."
      - "That surname was in the asylum register too, give me a minute with the index."
    do:
      - {add: 1, track: lore, of: who}
    say: "{who} searches the records."
  bind:
    about: "A character seals a loose page so that it can do no harm."
    examples:
      - "I bind it."
      - "I'm binding this one before it gets out again."
      - "Two Lore on a binding, here goes."
      - "I stitch the leaf between lead boards with thread soaked in brine."
      - "By the hand that wrote you, be shut, be silent, and be still."
      - "I screw the book press down on it and pour wax round the edges."
      - "Seven knots in the linen tape, and I say a dead librarian's name over each."
      - "I slam the iron clasps closed and chain the thing to its shelf."
    do:
      - {add: -2, track: lore, of: who}
    say: "{who} seals the page."
  talk_down:
    about: "A character coaxes {other} back to reality."
    examples:
      - "I talk {other} down."
      - "Let me try talking {other} down first."
      - "{other} needs some Reason back, I'll do the talking down."
      - "Look at me, {other}, it's Wednesday, we're in the staff room, those are only shelves."
      - "I ask {other} to recite the Dewey classes with me, nice and slowly."
      - "Put down the paper knife, {other}, there's no writing on your arms, I promise."
      - "I sit on the floor by {other} and chat about parking permits until the muttering stops."
      - "That voice isn't yours, {other}, listen to mine and tell me your cat's name."
    do:
      - {add: 1, track: reason, of: other}
    say: "{who} brings {other} back."
  reason_check:
    about: "The GM has a character test her mind against something impossible."
    examples:
      - "{who}, make a Reason check."
      - "Yeah, that's a Reason check, {who}."
      - "Give me a Reason roll, please."
      - "{who}, the footnote describes what you're wearing, so roll to keep it together."
      - "The aisle is longer than the building, {who}, let's see how your mind takes that."
      - "Pick up the dice, {who}, because the woodcut has just turned its head."
      - "You recognise your dead mother's handwriting, and I need a roll from you."
      - "{who}, the ink is crawling up your wrist, beat a seven or start screaming."
    do:
      - {add: -1, track: reason, of: who}
    say: "{who} feels the world slip."
