title: "Yes Chef"
about: "Cooks survive a Saturday service."
tracks:
  rep: {start: 2, min: 0, max: 8}
  burns: {start: 2, min: 0, max: 8}
moves:
  plate:
    about: "A character sends out a dish."
    examples:
      - "I plate up."
      - "I send the dish."
      - "I put it on the pass."
      - "Order up from me."
      - "I serve the course."
      - "I finish the plate."
      - "My dish goes out."
      - "I ring for service."
    do:
      - {add: 1, track: rep}
    say: "{who} plates up."
  bail_out:
    about: "A character rescues {other}'s station."
    examples:
      - "I bail {other} out."
      - "I cover {other}'s station."
      - "I save {other}'s sauce."
      - "I jump in for {other}."
      - "I help {other} catch up."
      - "I take {other}'s tickets."
      - "{other} gets a hand from me."
      - "I dig {other} out."
    do:
      - {add: 1, track: rep, of: other}
    say: "{who} bails {other} out."
  flambe:
    about: "A character shows off with fire."
    examples:
      - "I flambe."
      - "I light the pan."
      - "I set the brandy off."
      - "I torch it."
      - "I flame the dish."
      - "I show off with fire."
      - "I ignite the rum."
      - "Up it goes in flames."
    do:
      - {add: 1, track: burns}
    say: "{who} flambes."
  walk_in:
    about: "A character hides in the cold room to recover."
    examples:
      - "I take a walk-in."
      - "I hide in the cooler."
      - "I scream in the fridge."
      - "I cool off."
      - "I take five in the cold room."
      - "I shut myself in the freezer."
      - "I go and breathe."
      - "I step off the line."
    do:
      - {add: -1, track: burns}
    say: "{who} takes a walk-in."
