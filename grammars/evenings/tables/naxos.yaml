game: society
characters:
  - {name: Clara Whit, lover: Mr. Bell, virtue: grace in dancing, fault: vanity, plot_points: [a waltz, a rival, a proposal]}
  - {name: Nell Ardent, lover: Lieutenant Fry, virtue: peacemaking, fault: lying, plot_points: [a duel stopped, a confession, a reunion]}
  - {name: Tabitha Grey, lover: Mr. Crane, virtue: horsemanship, fault: temper, plot_points: [a race, a fall, a ring]}
