game: society
characters:
  - {name: Rose Tully, lover: Mr. Fox, virtue: gentleness, fault: sulking, plot_points: [a rescued kitten, a dance, a proposal]}
  - {name: Violet Hart, lover: Captain Bright, virtue: bravery, fault: bossiness, plot_points: [a fall in the pond, a medal, a wedding]}
  - {name: Maud Pym, lover: Squire Dunn, virtue: good sense, fault: boasting, plot_points: [a prize marrow, an old letter, a second chance]}
  - {name: Kitty Snow, lover: Mr. Lamb, virtue: cheerfulness, fault: giggling, plot_points: [a wrong hat, a serenade, a kiss]}
