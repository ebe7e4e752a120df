game: society
characters:
  - name: Charlotte Weber
    lover: Mr. Lang
    virtue: patience
    fault: stubbornness
    plot_points: [a missed coach, a long letter, a meeting on the bridge]
  - name: Sophia Marin
    lover: Count Adler
    virtue: generosity
    fault: spending too much
    plot_points: [an unpaid bill, a gift refused, a simple wedding]
