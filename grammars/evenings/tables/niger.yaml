game: society
characters:
  - name: Augusta Bright
    lover: Sir Edmund
    virtue: respect for elders
    fault: pride
    plot_points: [a greeting, a lost fortune, an introduction of families]
  - name: Comfort Ashworth
    lover: Mr. Lyndon
    virtue: hard work
    fault: impatience
    plot_points: [a market meeting, a long wait, a partnership]
  - name: Felicia Howard
    lover: Captain Grant
    virtue: dancing
    fault: spreading secrets
    plot_points: [a first dance, a sealed lip, a grand wedding]
