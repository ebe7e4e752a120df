game: ../games/pearlriver.yaml
characters: [Mei, Kwok, Lantern, Bao]
