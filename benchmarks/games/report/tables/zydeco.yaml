game: ../games/zydeco.yaml
characters: [Clovis, Odile, Boudreaux, Renny]
