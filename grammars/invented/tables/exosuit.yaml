game: ../games/exosuit.yaml
characters: [Vasco, Brick, Okafor, Juno]
