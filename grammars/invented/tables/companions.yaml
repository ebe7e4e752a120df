game: ../games/companions.yaml
characters: [Brannock, Isolde, Perrin, Wystan]
