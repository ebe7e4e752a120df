game: ../games/wake.yaml
characters: [Bridie, Colm, Nuala]
