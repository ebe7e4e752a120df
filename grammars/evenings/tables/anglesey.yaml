game: society
characters:
  - {name: Caroline Webb, lover: Mr. Ash, virtue: discretion, fault: snobbery, plot_points: [a secret kept, a humbling, a proposal]}
  - {name: Jemima Hope, lover: Ensign Gray, virtue: playfulness, fault: practical jokes, plot_points: [a game of charades, a disgrace, a pardon]}
  - {name: Ruth Salter, lover: Mr. Lowe, virtue: diligence, fault: arguing, plot_points: [a copied manuscript, a dispute, a dedication]}
