game: society
characters:
  - name: Arabella Quince
    lover: Colonel Tate
    virtue: hospitality
    fault: bragging
    plot_points: [a burnt dinner, a storm shelter, a porch proposal]
  - name: Louisa Harkness
    lover: Mr. Bellamy
    virtue: truthfulness
    fault: holding grudges
    plot_points: [an old slight aired, a peace offering, a waltz]
  - name: Georgiana Swift
    lover: Reverend Cole
    virtue: charity
    fault: vanity
    plot_points: [a ruined gown, a charity bazaar, a chapel wedding]
  - name: Phoebe Dunn
    lover: Sir Walter Hale
    virtue: common sense
    fault: laughing at the wrong time
    plot_points: [a funeral meeting, a ledger balanced, a carriage ride]
