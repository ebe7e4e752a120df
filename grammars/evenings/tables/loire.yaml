game: society
characters:
  - name: Camille Beaufort
    lover: Mr. Sutton
    virtue: frankness
    fault: boredom
    plot_points: [a yawn noticed, a real conversation, a departure together]
  - name: Delphine Arden
    lover: Lord Kemble
    virtue: elegance
    fault: gluttony
    plot_points: [a shared peach, a ball in Paris, a vineyard]
  - name: Margot Ellery
    lover: Mr. Wray
    virtue: wit
    fault: mockery
    plot_points: [an epigram, a wound, an apology]
