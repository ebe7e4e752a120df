game: ../games/iconoclast.yaml
characters: [Bernadette, Ansel, Tomasz, Greer]
