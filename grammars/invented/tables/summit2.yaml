game: ../games/summit.yaml
characters: [Solveig, Benedek, Oona, Casimir]
