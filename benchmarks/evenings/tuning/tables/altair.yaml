game: society
characters:
  - name: Cecily Thorne
    unmarried_because: she is in mourning for an aunt
    lover: Lord Averill
    virtue: loyalty
    fault: vanity
    plot_points: [a portrait sitting, a duel prevented, an elopement refused]
  - name: Georgiana Pike
    unmarried_because: she reads too much
    lover: Mr. Fenwick
    virtue: learning
    fault: correcting people
    plot_points: [a comet watched, a dedication, a kiss in the observatory]
  - name: Susan Hale
    unmarried_because: she has five elder sisters
    lover: Major Dunn
    virtue: good sense
    fault: gluttony
    plot_points: [a lame horse, a picnic, an offer]
  - name: Arabella Frost
    unmarried_because: she jilted a bishop
    lover: Sir Miles
    virtue: generosity
    fault: fibbing
    plot_points: [a masked dance, a confession, a wedding]
