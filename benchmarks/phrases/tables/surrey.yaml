game: society
characters:
  - name: Lucy Ashworth
    unmarried_because: her brother gambled away her portion
    lover: Mr. Pemberton
    virtue: honesty
    fault: a quick temper
    plot_points: [an overturned carriage, a debt quietly paid, a proposal in the orchard]
  - name: Clara Hastings
    unmarried_because: she keeps house for an uncle
    lover: Captain Drummond
    virtue: kindness
    fault: curiosity
    plot_points: [a misdirected parcel, a duel prevented, a return from sea]
  - name: Beatrice Langley
    unmarried_because: nobody has been grand enough
    lover: Lord Selwyn
    virtue: courage
    fault: vanity
    plot_points: [a snub at the races, a fire at the mill, an apology]
  - name: Judith Marlow
    unmarried_because: she prefers her books
    lover: Dr. Finch
    virtue: good sense
    fault: envy
    plot_points: [a borrowed volume, a night at a sickbed, a dedication]
wants:
  - {from: Lucy Ashworth, of: Beatrice Langley, want: a season in town}
  - {from: Judith Marlow, of: Clara Hastings, want: the key to her uncle's library}
  - {from: Captain Drummond, of: Lucy Ashworth, want: news of her brother}
