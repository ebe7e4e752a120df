game: ../games/quarterback.yaml
characters: [Colt, Deshawn, Beto, Tank]
