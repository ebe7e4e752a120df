# It uses every key of version 1.
format: 1
title: The Crossing
about: Travellers cross a pass before the snow.
credit: Made for these tests.
players: {min: 2, max: 4}
sheet: {burden: "What does {who} carry?"}
stats: {grit: {about: Staying power., start: 1, min: -1, max: 3}}
tracks:
  cold: {max: 3, full: {say: "{who} freezes.", do: [{set: 0, track: cold}]}}
  days: {of: table, start: 5, max: 5, empty: {do: [{end: The pass closes.}]}}
things: {map: It shows the way.}
decks: {sights: [A cairn., "{who} sees {other} stumble."]}
tables: {weather: [Sleet., Sun.]}
moves:
  climb:
    about: A character leads the way for a day.
    examples: [I lead the way., "I climb for {number} hours by the {route}."]
    choose: {route: [ridge, gully]}
    usually: {route: ridge, number: 6}
    needs: [{if: has_turn, else: "It is not {who}'s turn."}]
    roll: {dice: 2, sides: 6, plus: grit, keep: all}
    do: [{add: -1, track: days}, {give: map, to: who}, {draw: sights}]
    say: ["{who} takes the {route}.", "{who} climbs."]
    outcomes:
      8+: {do: [{draw: weather}]}
      7-: {do: [{add: 1, track: cold, of: everyone, if: number > 2, say: It is bitter.}]}
    ends_turn: true
  huddle:
    examples: ["I share my blanket with {other}."]
    roll: {dice: grit + 1, hits: 4}
    do: [{add: -roll, track: cold, of: other}]
ending: [{if: map, say: "{who} knew the way."}, {say: "{who} followed, with {burden}."}]
ready_made: {Anouk: {grit: 2, burden: a letter}}
