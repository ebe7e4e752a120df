game: society
characters:
  - {name: Arabella Knox, lover: Mr. Reed, virtue: wit, fault: showing off, plot_points: [a riddle, a snub, a proposal]}
  - {name: Fanny Drew, lover: Captain Moss, virtue: tenderness, fault: weeping, plot_points: [a wounded dog, a farewell, a return]}
  - {name: Rosalind Tate, lover: Mr. Quill, virtue: thrift, fault: eavesdropping, plot_points: [an account book, a legacy, a wedding]}
