game: society
characters:
  - {name: Augusta Vane, lover: Admiral Booth, virtue: good sense, fault: cheating at cards, plot_points: [a seat in his pew, a shared umbrella, a late proposal]}
  - {name: Lydia Marsh, lover: Mr. Ferris, virtue: gentleness, fault: nagging, plot_points: [a mended cuff, a quarrel, a reconciliation]}
  - {name: Kitty Sparkle, lover: Lord Dashing, virtue: riding, fault: greed for cake, plot_points: [a runaway horse, a secret note, a ball]}
