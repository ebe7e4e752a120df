game: society
characters:
  - {name: Edith Crewe, lover: Mr. Fell, virtue: steadiness, fault: stubbornness, plot_points: [a wrong turning, a night at an inn, a declaration]}
  - {name: Judith Moss, lover: Reverend Tarn, virtue: charity, fault: tattling, plot_points: [a sermon, a basket returned, an understanding]}
  - {name: Olive Garth, lover: Sir Hugh, virtue: frankness, fault: vanity, plot_points: [a sketch, a sprained ankle, an offer]}
