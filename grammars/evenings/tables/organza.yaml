game: society
characters:
  - {name: Amelia Frith, lover: Mr. Darrow, virtue: loyalty, fault: bossing, plot_points: [a fitting, cold feet, a wedding]}
  - {name: Camilla Joy, lover: Captain Best, virtue: charm, fault: tippling, plot_points: [a bouquet caught, a slow dance, a proposal]}
  - {name: Dorcas Penn, lover: Mr. Usher, virtue: common sense, fault: moaning, plot_points: [a seating plan, a shared cab, a kiss]}
