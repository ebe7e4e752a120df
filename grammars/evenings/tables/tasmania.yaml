game: society
characters:
  - {name: Amelia Birch, lover: Mr. Frome, virtue: calm, fault: laziness, plot_points: [a swarm of bees, a long walk, a proposal]}
  - {name: Hester Croft, lover: Dr. Payne, virtue: curiosity about nature, fault: rudeness, plot_points: [a fossil, a lecture, a voyage]}
  - {name: Olivia Dean, lover: Lord Marr, virtue: charity, fault: extravagance, plot_points: [a soup kitchen, a bailiff, a rescue]}
