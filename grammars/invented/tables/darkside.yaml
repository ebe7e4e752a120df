game: ../games/darkside.yaml
characters: [Okafor, Ruiz, Dutch, Yelena]
