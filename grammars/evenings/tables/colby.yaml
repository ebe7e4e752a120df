game: society
characters:
  - {name: Charlotte Dane, lover: Mr. Ellis, virtue: diplomacy, fault: competitiveness, plot_points: [an archery match, a gracious loss, a proposal]}
  - {name: Louisa Penny, lover: Captain Orr, virtue: sincerity, fault: oversharing, plot_points: [a pen friend, a meeting, a homecoming]}
  - {name: Henrietta Bloom, lover: Mr. Gale, virtue: gardening, fault: stealing cuttings, plot_points: [a greenhouse, a rare orchid, a garden of their own]}
