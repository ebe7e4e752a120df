game: ../games/jigsaw.yaml
characters: [Carol, Dennis, Robin, Joanie]
