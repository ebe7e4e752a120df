game: society
characters:
  - {name: Bella Swift, lover: Mr. Hurst, virtue: stamina, fault: competitiveness, plot_points: [a race, a shared apple, a proposal]}
  - {name: Diana Peel, lover: Captain Ross, virtue: honour, fault: swearing, plot_points: [a challenge, a wound, a pardon]}
  - {name: Emily Stroud, lover: Mr. Vale, virtue: sweetness, fault: lateness, plot_points: [a late arrival, a poem, an elopement]}
