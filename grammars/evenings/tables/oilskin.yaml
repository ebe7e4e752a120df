game: society
characters:
  - {name: Isobel Rae, lover: Captain Muir, virtue: hardiness, fault: superstition, plot_points: [a wreck, a lantern in the window, a proposal]}
  - {name: Morag Innes, lover: Mr. Baird, virtue: honesty, fault: stinginess, plot_points: [a found purse, a ceilidh, a promise]}
  - {name: Elspeth Gow, lover: Lord Cairn, virtue: her fiddling, fault: prying, plot_points: [a tune remembered, a family secret, a wedding]}
