game: society
characters:
  - {name: Eleanor Shaw, lover: Mr. Pryce, virtue: integrity, fault: arguing, plot_points: [a dispute over a hedge, a concession, a settlement]}
  - {name: Frances Udall, lover: Lord Merton, virtue: discretion, fault: bribery, plot_points: [a confidence kept, a reward, a proposal]}
  - {name: Theodora Lake, lover: Mr. Wick, virtue: eloquence, fault: exaggeration, plot_points: [a speech, a doubt, a vindication]}
