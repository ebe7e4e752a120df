game: ../games/minuet.yaml
characters: [Lavinia, Ashby, Georgiana, Fenwick]
