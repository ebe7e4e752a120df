game: ../games/grotto.yaml
characters: [Bryn, Mags, Colin, Tash]
