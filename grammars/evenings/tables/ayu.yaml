game: society
characters:
  - {name: Rosalind Grey, lover: Mr. Ashworth, virtue: tact, fault: pedantry, plot_points: [a correction in the margin, a night at the observatory, a proposal]}
  - {name: Beatrice Lowe, lover: Lieutenant Carr, virtue: daring, fault: swearing, plot_points: [a race on the sands, a wound, a homecoming]}
  - {name: Philippa Stone, lover: Lord Wren, virtue: compassion, fault: hypochondria, plot_points: [a swoon, a visit to the poor, a cure]}
