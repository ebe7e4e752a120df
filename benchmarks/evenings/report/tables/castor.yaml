game: society
characters:
  - name: Rosalind Ames
    unmarried_because: she is a poor governess
    lover: Mr. Thorpe
    virtue: dignity
    fault: envy
    plot_points: [an insult borne, a will found, a proposal]
  - name: Beatrice Cole
    unmarried_because: she loves the stage
    lover: Lord Vane
    virtue: imagination
    fault: melodrama
    plot_points: [a play rehearsed, a real tear, an elopement]
  - name: Winifred Shaw
    unmarried_because: she is painfully shy
    lover: Mr. Pell
    virtue: gentleness
    fault: giggling
    plot_points: [a first word, a second word, a speech]
