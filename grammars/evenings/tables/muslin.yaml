game: society
characters:
  - {name: Sofia Grant, lover: Mr. Bell, virtue: sincerity, fault: pride, plot_points: [a refused dance, a storm, a confession]}
  - {name: Irene Walsh, lover: Colonel Drake, virtue: calm, fault: jealousy, plot_points: [a portrait, a duel prevented, a promise]}
  - {name: Marta Quill, lover: Mr. Penn, virtue: cleverness, fault: curiosity, plot_points: [a riddle, a locked room, a proposal]}
