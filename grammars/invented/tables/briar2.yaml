game: ../games/briar.yaml
characters: [Corwin, Odile, Jasper, Mab]
