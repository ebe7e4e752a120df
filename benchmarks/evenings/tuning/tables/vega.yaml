game: society
characters:
  - name: Harriet Blythe
    unmarried_because: she keeps house for her brother
    lover: Mr. Ashworth
    virtue: candour
    fault: a hot temper
    plot_points: [a shared umbrella, a quarrel over a horse, a proposal on the pier]
  - name: Lydia Crane
    unmarried_because: her fortune sank with a ship
    lover: Captain Orme
    virtue: courage
    fault: gambling
    plot_points: [a debt forgiven, a waltz, a letter from Lisbon]
  - name: Phoebe Marsh
    unmarried_because: nobody notices her
    lover: Dr. Lowell
    virtue: tenderness
    fault: snooping
    plot_points: [a bandaged hand, a night vigil, a ring]
