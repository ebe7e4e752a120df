title: Pamphlet
about: "Printers and scribblers in revolutionary Paris try to stay one edition ahead of the guillotine."
tracks:
  readers: {start: 2, min: 0, max: 8}
  danger: {start: 1, min: 0, max: 6}
moves:
  go_to_press:
    about: "A character prints and issues a new piece."
    examples:
      - "I go to press."
      - "Never mind the spelling, we're going to press."
      - "I want more readers, so I go to press with the grain story."
      - "I lock up the type and pull two thousand copies before the candles die."
      - "Ink the forme, Jacques, all Paris will be reading this by breakfast."
      - "She hands the sheets to the newsboys still wet, eight pages at two sous."
      - "I run off my letter to the Convention on the back of old wallpaper."
      - "He works the bar all night in the cellar, and the new issue hits the streets."
    do:
      - {add: 2, track: readers, of: who}
      - {add: 1, track: danger, of: who}
    say: "{who}'s words are on the street."
  denounce:
    about: "A character names {other} as an enemy of the Republic."
    examples:
      - "I denounce {other}."
      - "Nothing personal, {other}, but I'm denouncing you."
      - "I'll pass some danger along and denounce {other}."
      - "Citizens, {other} wept when the tyrant died, I saw the handkerchief!"
      - "I tell the section committee that {other} has sugar hidden under the stairs."
      - "Her front page asks how much English gold {other} has been paid."
      - "I mount the tribune at the Jacobins and demand the arrest of {other}."
      - "You still say monsieur, {other}, and the Tribunal is going to hear of it."
    do:
      - {add: -1, track: danger, of: who}
      - {add: 2, track: danger, of: other}
    say: "{who} points at {other}."
  tip_off:
    about: "A character warns {other} of a coming arrest."
    examples:
      - "I tip {other} off."
      - "I owe {other} one, so here's a tip-off."
      - "I'll take a danger to tip off {other}."
      - "Don't sleep at home tonight, {other}, I've seen the warrant."
      - "I bake a note into {other}'s loaf saying they come at four."
      - "She brushes past {other} in the arcade and whispers, burn your letters."
      - "Your name came up in committee, {other}. I hear Switzerland is lovely just now."
      - "I send my apprentice over the roofs to tell {other} the street is watched."
    do:
      - {add: 1, track: danger, of: who}
      - {add: -2, track: danger, of: other}
    say: "{who} gets word to {other}."
  take_it_back:
    about: "A character publicly retracts what she wrote."
    examples:
      - "I take it back."
      - "They've arrested Danton? Then I take it all back."
      - "I'd rather lose readers than my head, I'm taking it back."
      - "I was misled by intriguers, citizens, and I disown every line of number five."
      - "He burns his own pamphlet on the club steps and thanks them for the correction."
      - "I paste up a notice saying that clemency was a typesetter's error."
      - "Where I wrote butcher, the public should of course have read benefactor."
      - "She stands before the section and confesses that her article was entirely wrong."
    do:
      - {add: -2, track: readers, of: who}
      - {add: -2, track: danger, of: who}
    say: "{who} eats her words."
