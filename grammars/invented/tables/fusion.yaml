game: ../games/fusion.yaml
characters: [Akira, Mimi, Goro, Yuki, Dash]
