game: society
characters:
  - {name: Dolly Crane, lover: Major Pike, virtue: grit, fault: gambling, plot_points: [a bet won, a midnight ride, a proposal]}
  - {name: Nora Stubbs, lover: Mr. Hale, virtue: loyalty, fault: temper, plot_points: [a row in the street, an apology, a wedding]}
  - {name: Winnie Tate, lover: Lord Fenn, virtue: good humour, fault: drink, plot_points: [a spilt glass, a secret note, a kiss]}
