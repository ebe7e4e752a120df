game: society
characters:
  - {name: Morag Sinclair, lover: Captain Lennox, virtue: courage, fault: a foul temper, plot_points: [a quarrel on the stairs, a borrowed coat, a proposal on the pier]}
  - {name: Isobel Crane, lover: Mr. Ogilvie, virtue: kindness, fault: drink, plot_points: [a lost dog, a waltz, a ring]}
  - {name: Fenella Dunbar, lover: Lord Ayre, virtue: her singing, fault: boasting, plot_points: [a duet, a jealous letter, an elopement]}
