game: society
characters:
  - {name: Cecily Thorne, lover: Mr. Blake, virtue: patience, fault: fibbing, plot_points: [a wrong name, a sketch, a kiss]}
  - {name: Augusta Finch, lover: Sir Miles, virtue: learning, fault: correcting people, plot_points: [a fossil, a public row, a dedication]}
  - {name: Nell Darrow, lover: Lieutenant Shaw, virtue: cheerfulness, fault: flirting, plot_points: [a dropped glove, a rival, a promise]}
