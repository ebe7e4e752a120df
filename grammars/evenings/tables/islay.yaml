game: society
characters:
  - {name: Augusta Thorne, lover: Major Keel, virtue: a fine singing voice, fault: gambling, plot_points: [a duet, a debt forgiven, an elopement]}
  - {name: Phoebe Marsh, lover: Mr. Sallow, virtue: patience, fault: drink, plot_points: [a lost glove, a boat ride, a proposal]}
  - {name: Winifred Cole, lover: Sir Giles, virtue: good sense, fault: bluntness, plot_points: [an insult, an apology, a kiss]}
