game: ../games/gulch.yaml
characters: [Dusty, Marisol, Boone, Teague]
