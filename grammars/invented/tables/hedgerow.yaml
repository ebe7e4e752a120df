game: ../games/hedgerow.yaml
characters: [Mildred, Basil, Prudence, Cyril]
