title: "Plot Thirteen"
about: "Gardeners feud before the village show."
tracks:
  girth: {start: 2, min: 0, max: 8}
moves:
  feed:
    about: "A character feeds her prize marrow."
    examples:
      - "I feed my marrow."
      - "I spread manure."
      - "I pour on the fertiliser."
      - "My marrow gets its supper."
      - "I dig in compost."
      - "Time for a feed."
      - "I mulch the bed."
      - "I give it bone meal."
    do:
      - {add: 1, track: girth}
    say: "{who} feeds the marrow."
  slug:
    about: "A character sets slugs on {other}."
    examples:
      - "I slug {other}."
      - "I throw slugs onto {other}'s plot."
      - "{other} gets my snails."
      - "I set pests on {other}."
      - "I infest {other}'s bed."
      - "Slugs for {other}."
      - "I empty my slug trap on {other}."
      - "I send the slimy ones to {other}."
    do:
      - {add: -2, track: girth, of: other}
    say: "{who} slugs {other}."
  vigil:
    about: "A character guards her plot all night."
    examples:
      - "I keep vigil."
      - "I sleep in the shed."
      - "I guard my plot."
      - "I sit up all night."
      - "I stand watch till dawn."
      - "A vigil for me."
      - "I patrol with a torch."
      - "I camp by the marrow."
    do:
      - {add: 1, track: girth}
    say: "{who} keeps vigil."
  report:
    about: "A character reports {other} to the committee."
    examples:
      - "I report {other}."
      - "I tell the committee about {other}."
      - "I lodge a complaint against {other}."
      - "I write to the chairman about {other}."
      - "{other} gets reported."
      - "I inform on {other}."
      - "I cite the bylaws against {other}."
      - "I have {other} inspected."
    do:
      - {add: -1, track: girth, of: other}
    say: "{who} reports {other}."
