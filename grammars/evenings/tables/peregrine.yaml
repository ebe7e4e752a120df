game: society
characters:
  - {name: Clarissa Boone, lover: Mr. Tarleton, virtue: hospitality, fault: vanity, plot_points: [a portrait, a fever, a moonlit offer]}
  - {name: Eugenia Pratt, lover: Captain Lowe, virtue: frankness, fault: bossiness, plot_points: [a committee, a mutiny, a salute]}
  - {name: Lydia Sharp, lover: Mr. Merritt, virtue: imagination, fault: melodrama, plot_points: [a ghost, an unmasking, a last chapter]}
