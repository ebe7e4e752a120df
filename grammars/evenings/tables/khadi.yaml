game: society
characters:
  - {name: Leonora Hay, lover: Mr. Ellis, virtue: learning, fault: haughtiness, plot_points: [a debate, a borrowed atlas, a proposal]}
  - {name: Priscilla Webb, lover: Major Tunn, virtue: devotion, fault: matchmaking, plot_points: [a wrong match, a monsoon of letters, a vow]}
  - {name: Rosalind Kerr, lover: Dr. Moon, virtue: thrift, fault: haggling, plot_points: [a bargain, a fever, a ring]}
