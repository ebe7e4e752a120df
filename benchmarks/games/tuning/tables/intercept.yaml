game: ../games/intercept.yaml
characters: [Joan, Alastair, Mavis, Hugh]
