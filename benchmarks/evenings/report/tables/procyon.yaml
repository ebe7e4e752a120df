game: society
characters:
  - name: Fanny Adair
    unmarried_because: she nurses her grandmother
    lover: Mr. Blake
    virtue: cheerfulness
    fault: tattling
    plot_points: [a fall in a bog, a serenade, a ring in a pudding]
  - name: Louisa Kerr
    unmarried_because: she wants to be a nun
    lover: Lord Ennis
    virtue: piety
    fault: preaching
    plot_points: [a sermon disputed, a vow doubted, a chapel wedding]
  - name: Honor Daly
    unmarried_because: she has a past
    lover: Captain Roche
    virtue: discretion
    fault: drink
    plot_points: [an old acquaintance, a blackmailer faced, a pardon]
  - name: Jane Moffat
    unmarried_because: she is too tall
    lover: Mr. Small
    virtue: kindness
    fault: showing off
    plot_points: [a dance, a poem, a ladder]
