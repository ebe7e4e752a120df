game: society
characters:
  - {name: Clara Voss, lover: Mr. Lyle, virtue: modesty, fault: eavesdropping, plot_points: [a dropped glove, a secret kept, a declaration]}
  - {name: Edith Snow, lover: Colonel Bray, virtue: good sense, fault: bossiness, plot_points: [a broken carriage, a disagreement, a partnership]}
  - {name: Mabel Finch, lover: Mr. Tate, virtue: cheerfulness, fault: giggling, plot_points: [a funeral meeting, a picnic, a ring]}
