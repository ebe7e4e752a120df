game: society
characters:
  - name: Cordelia Vance
    lover: Mr. Ashby
    virtue: cool nerve
    fault: gambling
    plot_points: [a wager lost, a debt forgiven, a dawn proposal]
  - name: Tabitha Rook
    lover: Lord Wexley
    virtue: kindness to servants
    fault: eavesdropping
    plot_points: [a wrong door, a secret kept, a waltz]
  - name: Imogen Pell
    lover: Dr. Marsh
    virtue: scholarship
    fault: correcting people
    plot_points: [a borrowed book, a public debate, a dedication]
  - name: Lavinia Crewe
    lover: Major Holt
    virtue: horsemanship
    fault: a violent temper
    plot_points: [a race, an apology, a ring]
