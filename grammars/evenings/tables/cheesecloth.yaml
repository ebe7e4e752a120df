game: society
characters:
  - {name: Bridget Lamb, lover: Mr. Curry, virtue: generosity, fault: shouting, plot_points: [a ruined dinner, a recipe, a proposal]}
  - {name: Hester Sage, lover: Captain Pepper, virtue: coolness, fault: thieving, plot_points: [a stolen spoon, a chase, a pardon]}
  - {name: Nell Rice, lover: Mr. Bunn, virtue: innocence, fault: crying, plot_points: [a spilt tray, a handkerchief, a kiss]}
