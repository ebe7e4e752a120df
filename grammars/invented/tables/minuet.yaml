game: ../games/minuet.yaml
characters: [Lavinia, Harcourt, Georgiana, Ashby]
