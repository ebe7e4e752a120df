game: society
characters:
  - {name: Constance Airey, lover: Mr. Hebb, virtue: humility, fault: fretting, plot_points: [a lost dog, a long letter, a proposal]}
  - {name: Letitia Gaunt, lover: General Orde, virtue: spirit, fault: cheating, plot_points: [a hand of whist, an accusation, a pardon]}
  - {name: Winifred Sayle, lover: Mr. Dimm, virtue: tenderness, fault: dozing, plot_points: [a book read aloud, a locket, a reunion]}
