game: society
characters:
  - {name: Charlotte Wynn, lover: Mr. Pryce, virtue: piety, fault: curiosity, plot_points: [a shared hymn book, a locked room, a proposal]}
  - {name: Olwen Rees, lover: Colonel Tudor, virtue: thrift, fault: interrupting, plot_points: [a bargain at the fair, a fall from a stile, a declaration]}
  - {name: Maria Bevan, lover: Sir Hugh, virtue: her dancing, fault: sulking, plot_points: [a refused dance, a gift of violets, a midnight waltz]}
