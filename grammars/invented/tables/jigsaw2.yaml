game: ../games/jigsaw.yaml
characters: [Carla, Denny, Meg, Theo]
