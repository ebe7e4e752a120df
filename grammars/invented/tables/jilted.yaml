game: ../games/jilted.yaml
characters: [Steph, Kaz, Mindy, Bron]
