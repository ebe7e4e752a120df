game: society
characters:
  - {name: Arabella Knox, lover: Viscount Grey, virtue: poise, fault: gloating, plot_points: [a grand entrance, a snub, a proposal]}
  - {name: Henrietta Pace, lover: Mr. Stone, virtue: trust, fault: oversharing, plot_points: [a secret told, a rescue, a kiss]}
  - {name: Jemima Lux, lover: Mr. Frost, virtue: daring, fault: impulse buying, plot_points: [a new carriage, a crash, a confession]}
