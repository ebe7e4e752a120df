game: society
characters:
  - {name: Ada Finch, lover: Mr. Brunt, virtue: precision, fault: pedantry, plot_points: [a corrected sum, a bridge opening, an offer]}
  - {name: Hertha Cole, lover: Lieutenant Shaw, virtue: nerve, fault: impatience, plot_points: [a carriage accident, a wager, a reunion]}
  - {name: Mabel Orr, lover: Mr. Watt, virtue: tact, fault: eavesdropping, plot_points: [an overheard name, a walk home, a ring]}
