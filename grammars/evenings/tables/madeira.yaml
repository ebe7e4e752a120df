game: society
characters:
  - {name: Sophia Lark, lover: Mr. Dunn, virtue: cheerfulness, fault: lateness, plot_points: [a missed coach, a song, a proposal]}
  - {name: Eliza Stone, lover: Colonel Hart, virtue: fairness, fault: bossiness, plot_points: [a cricket match, a quarrel, a truce]}
  - {name: Kitty Vale, lover: Mr. Ives, virtue: her drawing, fault: pilfering, plot_points: [a likeness, a discovery, a pardon]}
