game: society
characters:
  - {name: Alice Burr, lover: Mr. Crabbe, virtue: compassion, fault: bluntness, plot_points: [a bandaged hand, a long night, a proposal]}
  - {name: Fanny Dove, lover: Ensign Ward, virtue: diligence, fault: laziness, plot_points: [a missed coach, a parcel, a homecoming]}
  - {name: Susan Reed, lover: Mr. Gale, virtue: composure, fault: greed, plot_points: [a will read, a rival, a choice]}
