game: society
characters:
  - {name: Harriet Dove, lover: Mr. Soames, virtue: modesty, fault: gullibility, plot_points: [a fortune told, a swindle, a rescue]}
  - {name: Sophia Kerr, lover: Sir Giles, virtue: wit, fault: spite, plot_points: [an anonymous verse, a duel, a truce]}
  - {name: Amelia Roe, lover: Dr. Lang, virtue: diligence, fault: stinginess, plot_points: [a haggle, a loan, a shared account]}
