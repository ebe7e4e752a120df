game: ../games/iconoclast.yaml
characters: [Hester, Aldous, Bernadette, Colm]
