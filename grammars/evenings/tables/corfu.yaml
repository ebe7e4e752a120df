game: society
characters:
  - {name: Lydia Frost, lover: Mr. Pym, virtue: piety, fault: gluttony, plot_points: [a christening, a temptation, a vow]}
  - {name: Maria Glenn, lover: Sir Hugh, virtue: her gardening, fault: spite, plot_points: [a prize rose, a frost, a proposal]}
  - {name: Susan Blythe, lover: Mr. Noakes, virtue: bravery, fault: nosiness, plot_points: [a burglar, a diary, a dance]}
