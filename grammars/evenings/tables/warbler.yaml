game: society
characters:
  - {name: Rosalind Grey, lover: Mr. Fairlie, virtue: dignity, fault: pride, plot_points: [a snub, a shared umbrella, an apology]}
  - {name: Kitty Lamb, lover: Major Dunn, virtue: generosity, fault: extravagance, plot_points: [a bill, a secret gift, an offer]}
  - {name: Judith Snow, lover: Mr. Penn, virtue: good sense, fault: sarcasm, plot_points: [a bad sermon, a letter, a garden talk]}
