game: ../games/gumshoe.yaml
characters: [Mulvaney, Dot, Szabo]
