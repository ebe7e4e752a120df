title: What Was in Her Pockets
about: "Mourners pass small objects around a table and piece together a friend. There is no GM."
tracks:
  stones: {start: 3, min: 0, max: 6}
moves:
  remember:
    about: "A character picks up an object and tells a memory of the dead friend."
    examples:
      - "I remember."
      - "I'll put down a stone and remember her."
      - "I've got something to remember about the thimble."
      - "This ticket's from the night we missed the ferry and slept in a bandstand."
      - "She used that penknife to cut my hair once, on a moving train."
      - "I turn the acorn over and tell you about her last walk with me."
      - "The first time I met her she was arguing with a parking meter."
      - "She always carried these mints, and she gave me one at my father's funeral."
    do:
      - {add: -1, track: stones, of: who}
    say: "{who} remembers."
  wonder:
    about: "A character asks {other} something that she never knew about their friend."
    examples:
      - "I wonder aloud to {other}."
      - "I've been wondering something, {other}, so here's a stone."
      - "My wondering goes to {other} this round."
      - "Did she ever tell you why she stopped painting, {other}?"
      - "I slide the little key across and ask {other} what it opened."
      - "You saw her that last week, {other}, was she frightened at all?"
      - "Who's the man in this photograph, {other}? She never mentioned him to me."
      - "I ask {other} what she was like at school, before any of us knew her."
    do:
      - {add: 1, track: stones, of: other}
    say: "{who} asks {other}."
  silence:
    about: "A player asks the table to be quiet together."
    examples:
      - "Silence."
      - "I'd like to take a silence here."
      - "Could we have a bit of silence after that one?"
      - "I turn the sand timer over, and nobody speaks until it's run."
      - "I've no words for this, so let's just sit with it."
      - "I lay my hands flat on the table and close my eyes for a while."
      - "Let's all stop and listen to the rain for a minute."
      - "For my turn I only want us to watch the candle."
    do:
      - {add: 1, track: stones, of: who}
    say: "{who} holds the quiet."
