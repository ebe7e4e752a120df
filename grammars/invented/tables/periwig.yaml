game: ../games/periwig.yaml
characters: [Armand, Celestine, Hortense, Gaspard]
