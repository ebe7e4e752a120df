game: society
characters:
  - {name: Lavinia Crewe, lover: Mr. Sandys, virtue: thrift, fault: boasting, plot_points: [a wager, a lost dog, a declaration]}
  - {name: Dorcas Pell, lover: Lord Ferris, virtue: a fine voice, fault: jealousy, plot_points: [a duet, a misunderstanding, a carriage ride]}
  - {name: Winifred Hale, lover: Mr. Abbot, virtue: loyalty, fault: gambling, plot_points: [a debt, a confession, a wedding]}
