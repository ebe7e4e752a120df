game: ../games/treble.yaml
characters: [Hilary, Wilf, Bunty, Cedric, Shona]
