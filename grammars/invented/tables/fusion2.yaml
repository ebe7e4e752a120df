game: ../games/fusion.yaml
characters: [Akira, Mimi, Dash, Kenji, Sunny]
