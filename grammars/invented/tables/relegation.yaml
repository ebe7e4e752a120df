game: ../games/relegation.yaml
characters: [Macca, Deano, Kofi, Stevo]
