game: society
characters:
  - {name: Charlotte Bay, lover: Mr. Rhett, virtue: hospitality, fault: nosiness, plot_points: [a borrowed horse, a barn dance, a proposal]}
  - {name: Louisa Finn, lover: Colonel Boone, virtue: piety, fault: extravagance, plot_points: [a charity sale, a debt paid, a wedding]}
  - {name: Minerva Cobb, lover: Judge Alcott, virtue: fairness, fault: grudges, plot_points: [an insult, a truce, a moonlit walk]}
