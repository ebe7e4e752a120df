game: society
characters:
  - {name: Agnes Wood, lover: Mr. Stone, virtue: thrift, fault: jealousy, plot_points: [a market meeting, a misunderstanding, a wedding]}
  - {name: Beatrice Hill, lover: Baron Lind, virtue: grace, fault: laziness, plot_points: [a waltz, a journey, a letter]}
  - {name: Dora West, lover: Mr. Penn, virtue: frankness, fault: flirting, plot_points: [a portrait, a rival, an elopement]}
