game: ../games/forebears.yaml
characters: [Kavya, Rohan, Tinku, Meher]
