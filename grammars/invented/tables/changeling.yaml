game: ../games/changeling.yaml
characters: [Tansy, Corin, Bridie, Moss]
