game: ../games/dig.yaml
characters: [Wren, Castillo, Hugh]
