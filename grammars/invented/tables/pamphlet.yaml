game: ../games/pamphlet.yaml
characters: [Camille, Gaspard, Odile, Lucien]
