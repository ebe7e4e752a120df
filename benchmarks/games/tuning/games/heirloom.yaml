title: The Other Woman in the Photograph
about: "Cousins clearing their grandmother's house find that she was not who she said."
tracks:
  pieces: {start: 0, min: 0, max: 9}
  fondness: {start: 4, min: 0, max: 6}
moves:
  unpack:
    about: "A character opens something in the house and finds an object."
    examples:
      - "I unpack."
      - "I'll unpack the next box."
      - "Let's get another Piece, I'm unpacking the sewing room."
      - "I slit the tape on the carton marked Christmas, and it's full of men's shoes."
      - "Under the mothballs in the trunk, I find a passport with the corner cut off."
      - "I unwrap the newspaper bundles one by one and line them up on the bed."
      - "What's in this biscuit tin, then? I work the lid off with a key."
      - "I lift down the hatbox and take out a child's coat, never worn."
    do:
      - {add: 1, track: pieces, of: who}
    say: "{who} brings something to light."
  remember:
    about: "A character recalls a childhood moment that now looks different."
    examples:
      - "I remember."
      - "Oh, I've got a memory for this, I'm doing a remember."
      - "I'll trade a Fondness to remember something."
      - "I was six, and she pulled me off a bus because a man spoke Hungarian."
      - "Every ninth of May she laid an extra place, and we thought it was a game."
      - "It comes back to me, her at the stove at dawn, burning airmail envelopes."
      - "That summer at the lake, somebody called her Vera and she turned round."
      - "The smell takes me back to hiding under this table while she argued with a priest."
    do:
      - {add: 2, track: pieces, of: who}
      - {add: -1, track: fondness, of: who}
    say: "{who} sees it differently now."
  compare_notes:
    about: "A character sets what she knows beside what {other} knows."
    examples:
      - "I compare notes with {other}."
      - "{other}, come out on the step, let's compare notes."
      - "I'm pooling my Pieces with {other}."
      - "She told me she was born in Leeds, {other}, what did she tell you?"
      - "I lay my half of the postcard next to the half that {other} found."
      - "Read me the date on your letter, {other}, and I'll read you the one on mine."
      - "Over cold chips, {other} and I write both our versions on one timeline."
      - "You've got the key, {other}, and I've got a locker number, so let's put them together."
    do:
      - {add: 1, track: pieces, of: who}
      - {add: 1, track: pieces, of: other}
    say: "{who} and {other} fit it together."
