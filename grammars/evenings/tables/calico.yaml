game: society
characters:
  - {name: Harriet Vane, lover: Mr. Oakes, virtue: honesty, fault: envy, plot_points: [a shared umbrella, a returned book, a proposal]}
  - {name: Lydia Frome, lover: Captain Rudd, virtue: courage, fault: showing off, plot_points: [a runaway horse, a waltz, a letter from sea]}
  - {name: Phoebe Marsh, lover: Dr. Lisle, virtue: kindness, fault: snooping, plot_points: [a sickbed visit, a quarrel, a ring]}
