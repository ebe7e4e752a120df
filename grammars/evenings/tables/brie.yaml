game: society
characters:
  - {name: Georgiana Platt, lover: Mr. Rush, virtue: tact, fault: snobbery, plot_points: [a snub, a rescue from debt, a humble proposal]}
  - {name: Fanny Birch, lover: Reverend Cox, virtue: piety, fault: gluttony, plot_points: [a sermon, a harvest supper, a living]}
  - {name: Isobel Kerr, lover: Lord Ames, virtue: horsemanship, fault: swearing, plot_points: [a hunt, a wager, a gallop to Gretna]}
