game: ../games/unwound.yaml
characters: [Cymbals, Ballerina, Tinker, Hopper]
