game: society
characters:
  - name: Isabel Wray
    unmarried_because: she is her uncle's ward
    lover: Mr. Carrow
    virtue: honesty
    fault: jealousy
    plot_points: [a wrong letter, a rescue, a proposal]
  - name: Kitty Dunmore
    unmarried_because: she laughs at suitors
    lover: Lieutenant Hay
    virtue: high spirits
    fault: flirting
    plot_points: [a wager, a parting, a return]
  - name: Nora Quill
    unmarried_because: she is a poor cousin
    lover: Mr. Sayle
    virtue: patience
    fault: sulking
    plot_points: [a duet, a legacy, a garden walk]
