game: ../games/zoning.yaml
characters: [Marge, Dwight, Loretta, Hank, Preston]
