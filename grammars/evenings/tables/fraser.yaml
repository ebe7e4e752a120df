game: society
characters:
  - name: Judith Amory
    lover: Mr. Carrow
    virtue: steadiness
    fault: apologising too much
    plot_points: [a carriage breakdown, a firm refusal, a winter wedding]
  - name: Harriet Stowell
    lover: Admiral Finch
    virtue: curiosity
    fault: trespassing
    plot_points: [a locked observatory, a comet, a voyage]
  - name: Lydia Marchbanks
    lover: Mr. Oakes
    virtue: gentleness
    fault: bossiness
    plot_points: [a lost spaniel, a surrender, a cottage]
