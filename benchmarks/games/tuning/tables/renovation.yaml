game: ../games/renovation.yaml
characters: [Brandi, Chip, Lance, Yolanda]
