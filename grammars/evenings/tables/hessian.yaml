game: society
characters:
  - {name: Augusta Bream, lover: Mr. Tull, virtue: perseverance, fault: interfering, plot_points: [a cutting exchanged, a frost, a proposal]}
  - {name: Lavinia Holt, lover: Sir Basil, virtue: delicacy, fault: snobbery, plot_points: [a hothouse tour, a rival bouquet, an apology]}
  - {name: Prudence Ames, lover: Mr. Lacey, virtue: plain dealing, fault: pilfering, plot_points: [a trespass, a bargain struck, a wedding]}
