game: society
characters:
  - {name: Letitia Crewe, lover: Mr. Dunn, virtue: candour, fault: morbid imagination, plot_points: [a locked door, a foolish accusation, forgiveness]}
  - {name: Maria Swan, lover: Sir Hugh, virtue: composure, fault: sarcasm, plot_points: [a dull dinner, a real laugh, an offer]}
  - {name: Prudence Yates, lover: Dr. Bloom, virtue: industry, fault: hypochondria, plot_points: [a consultation, a true emergency, a shared practice]}
