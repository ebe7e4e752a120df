game: ../games/evergreen.yaml
characters: [Wren, Dusty, Marlo, Kip]
