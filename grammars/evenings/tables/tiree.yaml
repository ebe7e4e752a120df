game: society
characters:
  - {name: Harriet Vane, lover: Mr. Lyle, virtue: honesty, fault: greed at table, plot_points: [a shared umbrella, a quarrel, a proposal]}
  - {name: Dorcas Pell, lover: Captain Roe, virtue: courage, fault: swearing, plot_points: [a runaway horse, a letter, a dance]}
  - {name: Louisa Finch, lover: Dr. Amory, virtue: kindness, fault: snooping, plot_points: [a sickbed, a secret, a ring]}
