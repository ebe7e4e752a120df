game: society
characters:
  - name: Honoria Blake
    lover: Mr. Devereux
    virtue: loyalty
    fault: exaggeration
    plot_points: [a lie found out, a night vigil, a public declaration]
  - name: Kitty Lacey
    lover: Lieutenant Orr
    virtue: good humour
    fault: flirting
    plot_points: [a stolen glove, a duel averted, a special licence]
  - name: Maria Nugent
    lover: Sir Piers
    virtue: piety
    fault: envy
    plot_points: [a shared hymnal, a rival routed, a quiet yes]
