game: ../games/uncharted.yaml
characters: [Hale, Imogen, Roake, Tobias]
