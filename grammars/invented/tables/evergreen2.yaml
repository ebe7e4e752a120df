game: ../games/evergreen.yaml
characters: [Marisol, Dex, Hollis, Wren]
