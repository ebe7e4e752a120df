game: society
characters:
  - name: Anjali Fairfax
    lover: Mr. Rowe
    virtue: devotion to family
    fault: matchmaking
    plot_points: [an aunt's inspection, a horoscope, a monsoon proposal]
  - name: Beatrice Lyle
    lover: Colonel Dacre
    virtue: learning
    fault: arguing
    plot_points: [a debate, a library truce, a joint pamphlet]
  - name: Nora Temple
    lover: Mr. Ellis
    virtue: cooking
    fault: fibbing
    plot_points: [a tasted pudding, a confession, a family dinner]
