game: ../games/startup.yaml
characters: [Brayden, Anika, Zubin, Paloma]
