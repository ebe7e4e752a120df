game: society
characters:
  - name: Agnes Muir
    lover: Mr. Kerr
    virtue: thrift
    fault: bluntness
    plot_points: [a mended fence, an insult forgiven, a handshake]
  - name: Flora Baird
    lover: Captain Ross
    virtue: courage
    fault: sulking
    plot_points: [a river crossing, a returned ring, a reel]
  - name: Jessie Gow
    lover: Dr. Laing
    virtue: discretion
    fault: cheating at cards
    plot_points: [a confidence kept, a winning hand, a kiss]
