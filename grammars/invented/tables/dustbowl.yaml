game: ../games/dustbowl.yaml
characters: [Shazza, Gasket, Dingo, Pearl]
