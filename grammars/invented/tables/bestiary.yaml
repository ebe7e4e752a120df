game: ../games/bestiary.yaml
characters: [Anselm, Hild, Odo, Perpetua]
