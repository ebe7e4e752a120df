game: society
characters:
  - {name: Rosalind Grey, lover: Mr. Hart, virtue: compassion, fault: extravagance, plot_points: [a chance meeting, a sacrifice, an engagement]}
  - {name: Tabitha Cole, lover: Lieutenant Fox, virtue: daring, fault: showing off, plot_points: [a race, an injury, a promise]}
  - {name: Winifred Lamb, lover: Mr. Sayer, virtue: learning, fault: correcting people, plot_points: [an argument, a comet, a proposal]}
