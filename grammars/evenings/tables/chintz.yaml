game: society
characters:
  - {name: Agnes Poole, lover: Mr. Thorne, virtue: patience, fault: gluttony, plot_points: [a meeting at church, a gift of pears, an offer]}
  - {name: Beatrice Lowe, lover: Sir Giles, virtue: her singing, fault: sharp tongue, plot_points: [a duet, a misunderstanding, a reconciliation]}
  - {name: Clara Denby, lover: Mr. Ash, virtue: generosity, fault: fibbing, plot_points: [a lost glove, a picnic, an elopement]}
