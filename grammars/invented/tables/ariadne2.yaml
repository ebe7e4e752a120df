game: ../games/ariadne.yaml
characters: [Phoebe, Nikos, Ianthe, Damon]
