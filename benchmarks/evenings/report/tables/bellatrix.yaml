game: society
characters:
  - name: Amelia Stroud
    unmarried_because: she is an heiress and suspicious
    lover: Mr. North
    virtue: frankness
    fault: suspicion
    plot_points: [a disguise, a test passed, a proposal]
  - name: Henrietta Lacey
    unmarried_because: she is a widow's only comfort
    lover: Dr. Finn
    virtue: courage
    fault: recklessness
    plot_points: [a runaway carriage, a scar, a vow]
  - name: Sophia Wick
    unmarried_because: she collects beetles
    lover: Mr. Moss
    virtue: curiosity
    fault: untidiness
    plot_points: [a rare specimen, a paper read, a voyage]
