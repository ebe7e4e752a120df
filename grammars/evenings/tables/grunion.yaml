game: society
characters:
  - {name: Arabella Finch, lover: Lord Hale, virtue: generosity, fault: vanity, plot_points: [a portrait sitting, a masked dance, a proposal]}
  - {name: Georgiana Poole, lover: Mr. Sayer, virtue: frankness, fault: gambling, plot_points: [a wager, a ruinous night, a rescue]}
  - {name: Louisa Thorne, lover: Captain Reed, virtue: composure, fault: jealousy, plot_points: [a meeting at dawn, a returned locket, a reunion]}
  - {name: Harriet Bell, lover: Mr. Quill, virtue: her poetry, fault: laziness, plot_points: [an anonymous verse, an unmasking, a dedication]}
