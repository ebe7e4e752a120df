game: society
characters:
  - {name: Tabitha Orme, lover: Mr. Lisle, virtue: candour, fault: greed, plot_points: [a muddy walk, a borrowed book, a proposal]}
  - {name: Honor Vane, lover: Captain Rook, virtue: courage, fault: temper, plot_points: [an insult, a rescue, an elopement]}
  - {name: Phoebe Marsh, lover: Dr. Ames, virtue: kindness, fault: snooping, plot_points: [a sickbed, a quarrel, a ring]}
