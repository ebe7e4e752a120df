game: ../games/companions.yaml
characters: [Brannock, Ysolde, Fenn, Corra]
