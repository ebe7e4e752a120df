game: ../games/mixtape.yaml
characters: [Darcy, Tobin, Lark, Manny]
