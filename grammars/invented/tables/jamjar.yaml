game: ../games/jamjar.yaml
characters: [Judith, Colin, Bea]
