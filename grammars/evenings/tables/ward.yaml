game: ../games/ward.yaml
characters: [Farah, Callum, Mei]
