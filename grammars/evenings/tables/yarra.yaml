game: society
characters:
  - name: Matilda Cross
    lover: Mr. Harcourt
    virtue: pluck
    fault: swearing
    plot_points: [a runaway gig, a bet settled, a kiss in the stables]
  - name: Edwina Sharp
    lover: Captain Boyle
    virtue: fair play
    fault: competitiveness
    plot_points: [an archery match, a gracious defeat, a picnic]
  - name: Clara Bunting
    lover: Lord Tilney
    virtue: sweet temper
    fault: oversleeping
    plot_points: [a missed appointment, a breakfast for two, a sunrise]
