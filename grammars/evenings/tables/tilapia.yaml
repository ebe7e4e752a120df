game: society
characters:
  - {name: Adaeze Pemberton, lover: Mr. Cole, virtue: honesty, fault: envy, plot_points: [a wrong parcel, a walk in the rain, a proposal]}
  - {name: Folake Hart, lover: Major Davies, virtue: cleverness, fault: extravagance, plot_points: [a game of chess, a debt paid in secret, a wedding]}
  - {name: Temi Ashby, lover: Dr. Wright, virtue: patience, fault: eavesdropping, plot_points: [a sprained ankle, a misheard name, a confession]}
