game: ../games/udder.yaml
characters: [Buttercup, Duchess, Clover, Mabel]
