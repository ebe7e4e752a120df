game: society
characters:
  - name: Charlotte Vane
    unmarried_because: her dowry is in Chancery
    lover: Mr. Holt
    virtue: fairness
    fault: pride
    plot_points: [a lawsuit lost, a snub repented, a proposal by post]
  - name: Maria Selby
    unmarried_because: her mother rejects everyone
    lover: Colonel Ray
    virtue: devotion
    fault: extravagance
    plot_points: [a returned gift, a sickbed, a blessing]
  - name: Eliza Penn
    unmarried_because: she prefers horses
    lover: Mr. Tilney
    virtue: boldness
    fault: eavesdropping
    plot_points: [a race, a secret kept, a betrothal]
