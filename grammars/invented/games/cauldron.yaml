title: Too Many Hags
about: Swamp hags share one pot and cannot agree on the recipe.
tracks:
  bits: {start: 4, min: 0, max: 8}
  warts: {start: 1, min: 0, max: 6}
moves:
  chuck_it_in:
    about: "A hag adds an ingredient."
    examples:
      - "I chuck it in."
      - "In goes the newt."
      - "I add two bat ears."
      - "Chucking in a toenail."
      - "One of my bits for the pot."
      - "Pinch of grave dust."
      - "I drop the eyeball in."
    do:
      - {add: -1, track: bits, of: who}
    say: "{who} adds to the pot."
  stir:
    about: "A hag stirs the pot."
    examples:
      - "I stir."
      - "I give it a stir."
      - "Round with the ladle."
      - "Stirring widdershins."
      - "I mix it up."
    say: "{who} stirs."
  test_it:
    about: "A hag makes {other} taste the brew."
    examples:
      - "I test it on {other}."
      - "Open wide, {other}."
      - "{other} gets a spoonful."
      - "Taste this, {other}."
      - "I slip some into {other}'s tea."
      - "Testing on {other} again."
    do:
      - {add: 1, track: warts, of: other}
    say: "{who} doses {other}."
  borrow:
    about: "A hag takes an ingredient from {other}."
    examples:
      - "I borrow from {other}."
      - "Just borrowing your slugs, {other}."
      - "I nick one of {other}'s bits."
      - "I raid {other}'s shelf."
      - "I'll have that jar, {other}."
    do:
      - {add: 1, track: bits, of: who}
      - {add: -1, track: bits, of: other}
    say: "{who} borrows from {other}."
  veto:
    about: "A player cancels the last thing added to the story."
    examples:
      - "Veto."
      - "I veto that."
      - "Nope, that didn't happen."
      - "Using my veto."
      - "I'll take a wart to cancel that."
      - "Strike that last bit."
    do:
      - {add: 1, track: warts, of: who}
    say: "{who} vetoes it."
