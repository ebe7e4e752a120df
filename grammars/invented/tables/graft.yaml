game: ../games/graft.yaml
characters: [Mulvaney, Russo, Kowalski]
