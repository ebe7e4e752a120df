game: ../games/greenroom.yaml
characters: [Hermione, Basil, Dot, Rupert]
