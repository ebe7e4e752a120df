game: ../games/dragons.yaml
characters: [Ember, Grizzle, Saffron]
