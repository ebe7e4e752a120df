game: ../games/headline.yaml
characters: [Roz, Mick, Delaney, Chook]
