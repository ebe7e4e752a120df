game: society
characters:
  - {name: Harriet Pell, lover: Mr. Oakes, virtue: honesty, fault: greed, plot_points: [a shared umbrella, a quarrel over a horse, a proposal]}
  - {name: Lydia Crane, lover: Captain Moss, virtue: courage, fault: temper, plot_points: [a rescue, a waltz, a ring]}
  - {name: Susan Ware, lover: Dr. Finch, virtue: kindness, fault: snooping, plot_points: [a sickbed, a lost letter, an elopement]}
