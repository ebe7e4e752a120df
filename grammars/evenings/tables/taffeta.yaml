game: society
characters:
  - {name: Cecily Dart, lover: Lord Amory, virtue: grace, fault: melodrama, plot_points: [a masked meeting, a duel of words, a balcony]}
  - {name: Georgiana Roe, lover: Mr. Kemp, virtue: modesty, fault: flirting, plot_points: [a dropped fan, a jealous scene, a vow]}
  - {name: Tabitha Wynn, lover: Captain Lark, virtue: wit, fault: spite, plot_points: [an epigram, a forfeit, a surrender]}
