game: ../games/nassau.yaml
characters: [Bess, Cudjoe, Fenwick, Marisol]
