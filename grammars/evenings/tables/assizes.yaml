game: ../games/assizes.yaml
characters: [Pym, Harcourt, Adeyemi]
