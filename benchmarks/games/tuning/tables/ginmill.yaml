game: ../games/ginmill.yaml
characters: [Velma, Mickey, Dolores, Sal]
