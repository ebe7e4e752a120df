game: society
characters:
  - name: Hester Ackroyd
    lover: Mr. Thorne
    virtue: plain honesty
    fault: penny-pinching
    plot_points: [a bargain at the fair, a shared umbrella, a proposal on the moor]
  - name: Dorcas Firth
    lover: Captain Lisle
    virtue: nursing the sick
    fault: nosiness
    plot_points: [a bandaged hand, a returned locket, banns read]
  - name: Winifred Holroyd
    lover: Mr. Sayer
    virtue: a fine singing voice
    fault: fondness for sherry
    plot_points: [a duet, a quarrel at church, an elopement prevented]
