game: society
characters:
  - {name: Maria Holt, lover: Mr. Irvine, virtue: tact, fault: nosiness, plot_points: [a sleigh ride, a locked drawer, a proposal]}
  - {name: Beatrice Lund, lover: Colonel Webb, virtue: hardiness, fault: competitiveness, plot_points: [a race, a sprained ankle, a surrender]}
  - {name: Olive Penny, lover: Mr. Carr, virtue: good cooking, fault: sulking, plot_points: [a pie, a cold shoulder, a dance]}
