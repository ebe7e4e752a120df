game: society
characters:
  - name: Cecily Harcourt
    unmarried_because: her guardian turns every suitor away
    lover: Mr. Lyle
    virtue: courage
    fault: a hot temper
    plot_points: [a runaway gig, a misdelivered parcel, a meeting on the pier]
  - name: Louisa Pembroke
    unmarried_because: she has five brothers to keep house for
    lover: Captain Rowe
    virtue: kindness
    fault: a love of cards
    plot_points: [a lost glove, a debt quietly paid, a ship come home]
  - name: Georgiana Thorne
    unmarried_because: nobody has yet been grand enough
    lover: Sir Edmund Vane
    virtue: her painting
    fault: vanity
    plot_points: [an unflattering portrait, a snub at the races, an apology]
  - name: Isabel Whitlock
    unmarried_because: her fortune is tied up in Chancery
    lover: Mr. Fenwick
    virtue: honesty
    fault: prying
    plot_points: [a borrowed book, a secret overheard, a verdict]
wants:
  - {from: Cecily Harcourt, of: Louisa Pembroke, want: an excuse to leave the house}
  - {from: Louisa Pembroke, of: Georgiana Thorne, want: a loan of twenty guineas}
  - {from: Georgiana Thorne, of: Isabel Whitlock, want: to be admired}
  - {from: Isabel Whitlock, of: Cecily Harcourt, want: a sight of her guardian's papers}
