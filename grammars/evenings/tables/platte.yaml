game: society
characters:
  - name: Verity Stone
    lover: Mr. Gale
    virtue: diligence
    fault: interrupting
    plot_points: [a first meeting, a misunderstanding, an understanding]
  - name: Constance Webb
    lover: Lord Byng
    virtue: tact
    fault: name-dropping
    plot_points: [a dinner, a disgrace, a rescue]
  - name: Eleanor Frith
    lover: Captain Moss
    virtue: optimism
    fault: overpromising
    plot_points: [a rash promise, a reckoning, a fresh start]
  - name: Rebecca Tull
    lover: Mr. Dale
    virtue: modesty
    fault: passive aggression
    plot_points: [a note, a compliment accepted, a dance]
  - name: Susanna Cole
    lover: Sir Giles
    virtue: decisiveness
    fault: taking the credit
    plot_points: [a committee, a confession, a proposal]
