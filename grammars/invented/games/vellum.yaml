title: Vellum
about: "Exiles map their drowned town from memory, each on a sheet of tracing paper laid over the last."
tracks:
  layers: {start: 0, min: 0, max: 8}
  ache: {start: 1, min: 0, max: 6}
moves:
  retrace:
    about: "A player follows a walk that she used to take, pencil in hand."
    examples:
      - "I retrace."
      - "Retracing my way to school."
      - "Out of our door, left at the cobbler's, down forty steps to the fish market."
      - "I shut my eyes and let the pencil walk to Grandmother's."
      - "Here's how I got home after dances."
      - "My paper round went along here, over the footbridge and back behind the tannery."
      - "I'll retrace the funeral route, that's a layer."
      - "Past the pump, through the arch, second alley on the right."
    do:
      - {add: 1, track: layers, of: who}
    say: "{who} walks it again."
  pin:
    about: "A player marks the spot where something happened to her."
    examples:
      - "I pin a memory."
      - "Pin, right here."
      - "This corner is where I was first kissed, behind the tram shelter."
      - "I broke my arm on exactly this wall."
      - "I'm sticking a pin in the bakery."
      - "X marks where I stood when they opened the sluices."
      - "A red dot for the bench where Papa told us."
    do:
      - {add: 1, track: ache, of: who}
    say: "{who} marks the spot."
  overlap:
    about: "A player lays her sheet on that of {other} and finds where their lives crossed."
    examples:
      - "I overlap with {other}."
      - "Put yours under mine, {other}."
      - "Look, {other}, our lines touch at the baths, we must have queued together."
      - "I hold my sheet and {other}'s up to the lamp."
      - "So you were the child at that window, {other}, I passed you every day."
      - "There's an overlap with {other} by the station."
      - "{other}, your back yard was the other side of my wall."
      - "Same cinema, {other}, same Saturdays."
      - "I slide my paper across {other}'s until the two churches meet."
    do:
      - {add: -1, track: ache, of: who}
      - {add: -1, track: ache, of: other}
    say: "{who} and {other} were both there."
  ask_the_way:
    about: "A player who has lost a street asks {other} for directions."
    examples:
      - "I ask {other} the way."
      - "{other}, how did you get to the library from here?"
      - "I'm lost, {other}, what came after the chemist's?"
      - "Asking the way, {other}."
      - "Was it left or right at the statue, {other}?"
      - "My pencil stops at the square, and I turn to {other} for directions."
    do:
      - {add: 1, track: layers, of: other}
    say: "{who} asks {other} the way."
  draw_a_blank:
    about: "A player outlines a place that she cannot or will not remember."
    examples:
      - "I draw a blank."
      - "Blank here."
      - "I ring this whole block and leave it white."
      - "Something stood between the school and the river, and I've nothing at all."
      - "I'm drawing a blank on the north bank."
      - "That house stays empty on my sheet, don't ask."
      - "I lift the pencil and skip an inch."
    do:
      - {add: -1, track: ache, of: who}
    say: "{who} leaves it white."
