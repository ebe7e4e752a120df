game: ../games/fallout.yaml
characters: [Dutch, Marisol, Teague, Opal]
