game: society
characters:
  - name: Augusta Reeve
    unmarried_because: she is thought too clever
    lover: Mr. Lyle
    virtue: wit
    fault: sarcasm
    plot_points: [a riddle answered, an apology, a proposal in a maze]
  - name: Clara Bell
    unmarried_because: her father is in debt
    lover: Sir Hugh
    virtue: sweetness
    fault: weeping
    plot_points: [a dropped glove, a debt paid, a wedding]
  - name: Dorothea Finch
    unmarried_because: she manages the estate
    lover: Mr. Grey
    virtue: industry
    fault: bossiness
    plot_points: [a flood, a partnership, a kiss]
