game: ../games/spin.yaml
characters: [Fenella, Giles, Nadia, Rupert]
