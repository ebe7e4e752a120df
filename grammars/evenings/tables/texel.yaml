game: society
characters:
  - {name: Beatrice Holt, lover: Mr. Vance, virtue: generosity, fault: jealousy, plot_points: [a portrait, a misunderstanding, a wedding]}
  - {name: Cecily Ward, lover: Lord Ash, virtue: learning, fault: boasting, plot_points: [a debate, a telescope at night, a proposal]}
  - {name: Judith Lamb, lover: Mr. Orme, virtue: loyalty, fault: stinginess, plot_points: [a chance meeting, a gift, a promise]}
