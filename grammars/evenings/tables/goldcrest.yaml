game: society
characters:
  - {name: Frances Bell, lover: Mr. Dacre, virtue: bravery, fault: recklessness, plot_points: [a balloon, a night adrift, a landing]}
  - {name: Letty Moss, lover: Lord Kemp, virtue: gentleness, fault: tattling, plot_points: [a hurt bird, a secret kept, a bouquet]}
  - {name: Caroline Ward, lover: Mr. Voss, virtue: good taste, fault: snobbery, plot_points: [a mistaken servant, a humbling, a waltz]}
