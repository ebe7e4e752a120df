game: society
characters:
  - {name: Isabel Frome, lover: Mr. Quill, virtue: honesty, fault: laziness, plot_points: [a missed appointment, a night ride, a vow]}
  - {name: Georgie Tate, lover: Viscount Ash, virtue: horsemanship, fault: swearing, plot_points: [a fall, a gift horse, a scandal]}
  - {name: Prudence Wick, lover: Mr. Noble, virtue: piety, fault: envy, plot_points: [a hymn, a confession, a mission]}
