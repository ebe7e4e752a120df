game: society
characters:
  - {name: Honoria Blake, lover: Sir Edmund, virtue: loyalty, fault: snobbery, plot_points: [a snub, a carriage accident, an apology]}
  - {name: Cecily Frost, lover: Mr. Tate, virtue: cheerfulness, fault: flirting, plot_points: [a dropped glove, a duel, a kiss]}
  - {name: Prudence Gale, lover: Reverend Moss, virtue: learning, fault: telling lies, plot_points: [a borrowed book, a sermon about her, a proposal]}
