game: society
characters:
  - name: Zara Montague
    lover: Lord Ashford
    virtue: confidence
    fault: chatting back
    plot_points: [a public roast, a secret note, a rooftop dance]
  - name: Maya Sinclair
    lover: Mr. Reed
    virtue: loyalty to friends
    fault: stalking her crush
    plot_points: [a chance meeting, a shared secret, a promise]
  - name: Priscilla Vane
    lover: Captain Knox
    virtue: style
    fault: stirring drama
    plot_points: [a grand entrance, an honest talk, a portrait]
  - name: Esme Clarke
    lover: Mr. Hollis
    virtue: being a good listener
    fault: ghosting people
    plot_points: [a long walk, an unanswered letter, a reunion]
