game: society
characters:
  - name: Seraphina Valmont
    lover: Lord Ravenscar
    virtue: a poetic soul
    fault: melodrama
    plot_points: [a masked encounter, a sonnet overheard, a tryst in the ruins]
  - name: Olympia Grey
    lover: Sir Lucian
    virtue: dignity
    fault: snobbery
    plot_points: [a snub, a humbling, a dance with a farmer]
  - name: Celia Hart
    lover: Mr. Fenn
    virtue: tenderness
    fault: jealousy
    plot_points: [a wounded lark, a rival unmasked, a vow]
