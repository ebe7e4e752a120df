game: society
characters:
  - {name: Jane Holt, lover: Mr. Reed, virtue: patience, fault: envy, plot_points: [a borrowed book, a storm, a kiss]}
  - {name: Kitty Frost, lover: Sir Giles, virtue: singing, fault: drink, plot_points: [a duet, a scandal, a proposal]}
  - {name: Nora Bell, lover: Mr. Ash, virtue: generosity, fault: bluntness, plot_points: [an insult, an apology, a dance]}
