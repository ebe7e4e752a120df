game: society
characters:
  - {name: Prudence Oak, lover: Mr. Tace, virtue: modesty, fault: giggling, plot_points: [a sermon, a blush, a betrothal]}
  - {name: Georgiana Rush, lover: Viscount Dell, virtue: boldness, fault: flirting, plot_points: [a masquerade, a scandal, a chase]}
  - {name: Martha Penn, lover: Mr. Hobbs, virtue: her cooking, fault: complaining, plot_points: [a pie, a storm, a cottage]}
