game: society
characters:
  - {name: Isabel Crewe, lover: Mr. North, virtue: sincerity, fault: dramatics, plot_points: [a recital, a swoon, a declaration]}
  - {name: Letty Bloom, lover: Mr. Sayle, virtue: her needlework, fault: envy, plot_points: [a torn coat, a rival's gown, a wedding]}
  - {name: Agatha Finn, lover: Judge Morrow, virtue: good memory, fault: cheating at cards, plot_points: [a testimony, an exposure, a forgiveness]}
