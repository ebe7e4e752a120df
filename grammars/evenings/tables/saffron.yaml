game: society
characters:
  - {name: Augusta Thorne, lover: Lord Vane, virtue: wit, fault: vanity, plot_points: [a bad review, a duel of letters, a dedication]}
  - {name: Phoebe Marsh, lover: Mr. Quill, virtue: loyalty, fault: lying, plot_points: [a mistaken name, a confession, a wedding]}
  - {name: Cecily Drake, lover: Major Holt, virtue: calm, fault: gambling, plot_points: [a debt forgiven, a night ride, a vow]}
