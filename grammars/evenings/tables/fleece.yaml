game: society
characters:
  - {name: Anna Birch, lover: Mr. Lind, virtue: helpfulness, fault: stubborn silence, plot_points: [a sleigh ride, a letter, a proposal]}
  - {name: Greta Holm, lover: Count Falk, virtue: courage, fault: drinking, plot_points: [a wolf, a dance, a promise]}
  - {name: Sigrid Moor, lover: Pastor Dahl, virtue: modesty, fault: correcting people, plot_points: [a hymn, a quarrel, a ring]}
